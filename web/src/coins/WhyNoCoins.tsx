import { useLocation } from 'preact-iso';
import { addresses } from '../app/addresses';
import { appText } from '../messages/app';
import { coinsText as text } from '../messages/coins';
import { settings } from '../session';
import { LinkButton } from '../ui';

/** What a guest is told on reaching for coins. */
export function WhyNoCoins() {
  const { path } = useLocation();
  const gift = settings.value?.coins.welcome;
  return (
    <>
      <p>
        {text.whyNoGuests} {gift ? text.welcomeGift(gift) : null}
      </p>
      <p class="muted small">{text.noCashValue}</p>
      <div class="field-pair">
        <LinkButton href={addresses.signIn(path)}>{appText.signIn}</LinkButton>
        <LinkButton variant="primary" href={addresses.signUp(path)}>
          {appText.signUp}
        </LinkButton>
      </div>
    </>
  );
}
