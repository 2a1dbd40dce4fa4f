// Asking whether to notify this device: once, where it is of use, and then as a switch.
import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { explain } from '../../shared/api';
import { player } from '../../shared/session';
import { Button, Dialog, Problem, toast, Toggle, useAction } from '../../shared/ui';
import './slow.css';
import slowText from './slow.en.json';
import {
  checkSubscription,
  isBlocked,
  isWanted,
  noteWish,
  subscription,
  turnOff,
  turnOn,
} from './subscription';

const text = slowText.notify;

function useSubscription() {
  const me = player.value?.id;
  useEffect(() => {
    if (me) checkSubscription().catch(() => undefined);
  }, [me]);
  return subscription.value;
}

/** `question` says what it is good for here. */
export function NotifyOffer({ question = text.offer }: { question?: string }) {
  const state = useSubscription();
  const accept = useAction(() =>
    turnOn().then(
      () => toast(text.on),
      (error: unknown) => toast(explain(error), 'error'),
    ),
  );
  if (state !== 'off' || isWanted() !== undefined || isBlocked()) return null;
  return (
    <div class="notice notify-offer">
      <p>{question}</p>
      <div class="row">
        <Button size="small" variant="quiet" onClick={() => noteWish(false)}>
          {text.no}
        </Button>
        <Button size="small" busy={accept.busy} onClick={accept.run}>
          {text.yes}
        </Button>
      </div>
    </div>
  );
}

export function NotifyButton() {
  const isOpen = useSignal(false);
  const state = useSubscription();
  const isOn = state === 'on';
  const change = useAction(isOn ? turnOff : turnOn);
  if (state === 'unavailable') return null;
  return (
    <>
      <Button size="small" onClick={() => (isOpen.value = true)}>
        {text.title}
      </Button>
      {isOpen.value && (
        <Dialog title={text.title} onClose={() => (isOpen.value = false)}>
          <Toggle
            label={text.label}
            detail={text.detail}
            isOn={isOn !== change.busy}
            onChange={change.run}
          />
          <Problem of={change} />
        </Dialog>
      )}
    </>
  );
}
