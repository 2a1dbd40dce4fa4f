// Stopping one's deadlines for some days, and coming back early.
import { useSignal } from '@preact/signals';
import { slow } from '../../shared/api/slow';
import { formatMoment } from '../../shared/messages/format';
import { formatNumber } from '../../shared/messages/locale';
import { addresses } from '../../shared/navigation/addresses';
import { player, turns } from '../../shared/session';
import {
  Button,
  Dialog,
  Form,
  LinkButton,
  Problem,
  Select,
  useAction,
  useLoad,
} from '../../shared/ui';
import slowText from './slow.en.json';

const text = slowText.holiday;
const usualDays = 7;

function HolidayDialog({ left, onClose }: { left: number; onClose: () => void }) {
  const days = useSignal(String(Math.min(usualDays, left)));
  const begin = useAction(() => slow.beginHoliday(Number(days.value)).then(onClose));
  const isGuest = player.value?.guest;
  const options = Array.from({ length: left }, (_, at) => ({
    value: String(at + 1),
    label: formatNumber(at + 1),
  }));
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p class="muted">
        {text.about} {text.left({ days: left })}
      </p>
      {isGuest && (
        <LinkButton variant="primary" size="large" href={addresses.signUp(location.pathname)}>
          {text.signUp}
        </LinkButton>
      )}
      {!isGuest && left > 0 && (
        <Form action={begin}>
          <Select
            label={text.days}
            options={options}
            value={days.value}
            onChange={(picked) => (days.value = picked)}
          />
          <Problem of={begin} />
          <Button type="submit" variant="primary" size="large" busy={begin.busy}>
            {text.begin}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}

export function Holiday() {
  const isOpen = useSignal(false);
  // A holiday that begins or ends on another device shows in the deadlines.
  const { data, retry } = useLoad(slow.holiday, [player.value?.id, turns.value[0]?.deadline], {
    keep: true,
  });
  const end = useAction(() => slow.endHoliday().finally(retry));
  const close = () => {
    isOpen.value = false;
    retry();
  };
  if (!data) return null;
  return (
    <>
      <Button
        size="small"
        busy={end.busy}
        onClick={data.until ? end.run : () => (isOpen.value = true)}
      >
        {data.until ? text.end : text.title}
      </Button>
      <p class="small" role="status">
        {data.until && text.until({ moment: formatMoment(data.until) })}
      </p>
      <Problem of={end} />
      {isOpen.value && <HolidayDialog left={data.days_left} onClose={close} />}
    </>
  );
}
