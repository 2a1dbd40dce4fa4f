// The terms of a quick match, and the one button that starts it.
import { useSignal } from '@preact/signals';
import { choice, choose } from '../../games';
import moneyText from '../../shared/messages/money.en.json';
import { site } from '../../shared/messages/site';
import { longClock, shortClock, speedOf } from '../../shared/messages/terms';
import termsText from '../../shared/messages/terms.en.json';
import { player, settings } from '../../shared/session';
import { seeker } from '../../shared/session/seek';
import { Button, Coins, Dialog, Segmented } from '../../shared/ui';
import { WhyNoCoins } from '../coins';
import { GamePicker } from './GamePicker';
import text from './lobby.en.json';
import { waitingFor, type Pools } from './pools';

export function QuickMatch({ pools }: { pools: Pools }) {
  return (
    <>
      <GamePicker
        chosen={choice.value.game}
        waitingFor={(game) => waitingFor(pools, { game })}
        onPick={(game) => choose({ game })}
      />
      <ClockPicker pools={pools} />
      {site.coins && <StakePicker />}
      <Button variant="primary" size="large" onClick={() => seeker.start(choice.value)}>
        {text.playOnline}
      </Button>
    </>
  );
}

function ClockPicker({ pools }: { pools: Pools }) {
  const options = (settings.value?.pairing.clocks ?? []).map((clock) => {
    const waiting = waitingFor(pools, { ...choice.value, clock });
    return {
      value: clock,
      label: shortClock(clock),
      detail:
        waiting > 0 ? (
          <strong class="good">{text.waiting({ players: waiting })}</strong>
        ) : (
          speedOf(clock)
        ),
    };
  });
  return (
    <div class="clock-picker">
      <Segmented
        label={longClock(choice.value.clock)}
        options={options}
        value={choice.value.clock}
        onChange={(clock) => choose({ clock })}
      />
    </div>
  );
}

function StakePicker() {
  const isExplaining = useSignal(false);
  const me = player.value;
  const coins = me && !me.guest ? me.coins : null;
  const options = (settings.value?.pairing.stakes ?? []).map((stake) => ({
    value: stake,
    label: stake === 0 ? termsText.noStake : <Coins amount={stake} />,
    disabled: coins !== null && stake > coins,
  }));
  const pick = (stake: number) => {
    if (coins === null && stake > 0) isExplaining.value = true;
    else choose({ stake });
  };
  return (
    <div class="stake-picker">
      <Segmented
        label={termsText.stake}
        options={options}
        value={choice.value.stake}
        onChange={pick}
      />
      {isExplaining.value && (
        <Dialog title={moneyText.needAccount} onClose={() => (isExplaining.value = false)}>
          <WhyNoCoins />
        </Dialog>
      )}
    </div>
  );
}
