// A club's pages, on phones.
import { expect, test } from 'vitest';
import { clubAs } from '../../clubs/steps';
import { account, phone, refusals, startServer } from '../../harness';
import { expectOnPage, fill, follow, press, signUp, visit } from '../../harness/pages';

test('a secretary makes a club, and people come in by its link and by request', async () => {
  const server = await startServer();
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const secretary = await visit(server, '/clubs', { as: ann, ...phone });
  await press(secretary, 'Make a club');
  await fill(secretary, { Name: '<b>Kings</b>', About: 'Thursdays at seven.' });
  await press(secretary, 'Make the club');
  const link = await secretary.getByLabel('Invitation link', { exact: true }).inputValue();
  expect(await secretary.locator('h1').textContent()).toBe('<b>Kings</b>');
  const id = new URL(link).pathname.split('/').at(-1) ?? '';

  const newcomer = await visit(server, link, { ...phone, allowErrors: [refusals] });
  await newcomer.getByRole('main').getByRole('link', { name: 'Sign up' }).click();
  await signUp(newcomer, 'Cat');
  await press(newcomer, 'Join the club');
  await expectOnPage(newcomer, '2 members');
  await press(newcomer, 'Leave the club');
  await press(newcomer, 'Leave');
  await press(secretary, 'Replace the link');
  await press(secretary, 'Replace');
  await expect
    .poll(async () => link.endsWith((await clubAs(ann, id)).invitation ?? ''))
    .toBe(false);
  await press(newcomer, 'Join the club');
  await expectOnPage(newcomer, 'This invitation no longer works.');
  await press(newcomer, 'Ask to join');

  await bob.request('POST', `/clubs/${id}/members`, {});
  await press(secretary, 'Refuse Bob');
  await press(secretary, 'Accept Cat');
  await press(secretary, 'Manage Cat');
  await press(secretary, 'Make an officer');
  await expect
    .poll(async () => (await clubAs(ann, id)).people.map(({ name, rank }) => `${name} ${rank}`))
    .toEqual(['Ann owner', 'Cat officer']);

  await newcomer.goto('/inbox');
  await expectOnPage(newcomer, 'You were accepted into <b>Kings</b>');
  await follow(newcomer, 'See the club');
  await expectOnPage(newcomer, 'Invite players');
});
