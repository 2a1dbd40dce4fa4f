import { useLoad } from '../../shared/ui';
import './challenge.css';

/** The encoder is fetched only when a code is shown. Its space is held meanwhile. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { data } = useLoad(async () => (await import('uqr')).encode(text, { border: 3 }), [text]);
  const size = data?.size ?? 1;
  const modules = data?.data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules?.join('')} />
    </svg>
  );
}
