// The terms of a quick match, and the one button that starts it.
import { useSignal } from '@preact/signals';
import { choice, choose, DayPicker, slowClocksOf, usualSlowClock } from '../../games';
import moneyText from '../../shared/messages/money.en.json';
import { site } from '../../shared/messages/site';
import { isSlow, longClock, shortClock, speedOf } from '../../shared/messages/terms';
import termsText from '../../shared/messages/terms.en.json';
import { player, settings } from '../../shared/session';
import { startSeek } from '../../shared/session/seek';
import { Button, Coins, Dialog, Segmented } from '../../shared/ui';
import { WhyNoCoins } from '../coins';
import { GamePicker } from '../picker';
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
      <Button variant="primary" size="large" onClick={() => startSeek(choice.value)}>
        {text.playOnline}
      </Button>
    </>
  );
}

function ClockPicker({ pools }: { pools: Pools }) {
  const { game, clock: chosen } = choice.value;
  const slowClocks = slowClocksOf(game);
  const detailFor = (clocks: string[]) => {
    const counts = clocks.map((clock) => waitingFor(pools, { ...choice.value, clock }));
    const players = counts.reduce((sum, count) => sum + count);
    if (players === 0) return speedOf(clocks[0] ?? '');
    return <strong class="good">{text.waiting({ players })}</strong>;
  };
  const options = (settings.value?.pairing.clocks ?? []).map((clock) => ({
    value: clock,
    label: shortClock(clock),
    detail: detailFor([clock]),
  }));
  if (slowClocks.length > 0) {
    const awaited = slowClocks.find((clock) => waitingFor(pools, { ...choice.value, clock }) > 0);
    const value = isSlow(chosen) ? chosen : (awaited ?? usualSlowClock);
    options.push({ value, label: termsText.byTheDay, detail: detailFor(slowClocks) });
  }
  const picking = { value: chosen, onChange: (clock: string) => choose({ clock }) };
  return (
    <div class="clock-picker stack-tight">
      <Segmented label={longClock(chosen)} options={options} {...picking} />
      <DayPicker clocks={slowClocks} {...picking} />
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
