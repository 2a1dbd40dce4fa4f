// A certificate that signs itself, for a mock on this machine.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from './operator';

export function newCertificate(name = 'DNS:localhost') {
  const folder = scratchFolder();
  const [key, file] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=mock';
  const words = [...request.split(' '), '-addext', `subjectAltName=${name}`];
  execFileSync('openssl', [...words, '-keyout', key, '-out', file], { stdio: 'ignore' });
  return { file, key };
}
