// A push service on loopback, and the browsers behind it, which decrypt with npm's http_ece.
import { createECDH, createPublicKey, randomBytes, verify, type ECDH } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { newCertificate } from '../harness/certificate';

// It has no types.
const require = createRequire(import.meta.url);
const ece = require('http_ece') as {
  decrypt(body: Buffer, params: { version: string; privateKey: ECDH; authSecret: string }): Buffer;
};

export interface Received {
  news: Record<string, unknown>;
  headers: IncomingHttpHeaders;
  at: number;
}

/** The claims of RFC 8292's token, if it is signed by the key that the browser was given. */
export function claimsIn(authorization: string | undefined, key: string): unknown {
  const [, head = '', claims = '', signature = '', named] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization ?? '') ?? [];
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(`${head}.${claims}`),
    { key: signer, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isSigned && named === key && JSON.parse(Buffer.from(claims, 'base64url').toString());
}

export class Device {
  readonly received: Received[] = [];
  answer: (response: ServerResponse) => void = (response) => response.writeHead(201).end();
  private readonly ecdh = createECDH('prime256v1');
  readonly subscription;

  constructor(endpoint: string) {
    const auth = randomBytes(16).toString('base64url');
    this.subscription = { endpoint, keys: { p256dh: this.ecdh.generateKeys('base64url'), auth } };
  }

  get kinds(): unknown[] {
    return this.received.map(({ news }) => news.kind);
  }

  take(body: Buffer, headers: IncomingHttpHeaders): void {
    const keys = { privateKey: this.ecdh, authSecret: this.subscription.keys.auth };
    const text = ece.decrypt(body, { version: 'aes128gcm', ...keys }).toString();
    this.received.push({ news: JSON.parse(text) as Received['news'], headers, at: Date.now() });
  }
}

export async function startPushService() {
  const { file, key } = newCertificate('IP:127.0.0.1');
  const devices: Device[] = [];
  const server = createServer({ key: readFileSync(key), cert: readFileSync(file) });
  server.on('request', (request, response) => {
    void buffer(request).then((body) => {
      const device = devices[Number(request.url?.slice(1))];
      device?.take(body, request.headers);
      device?.answer(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin: `https://${host}`,
    settings: { 'push.services': `["${host}"]`, 'push.ca_file': `"${file}"` },
    newDevice(): Device {
      const device = new Device(`https://${host}/${devices.length}`);
      devices.push(device);
      return device;
    },
  };
}
