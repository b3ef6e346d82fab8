/** Two taps this near, in time and on the screen, were meant as one. */
const double = { ms: 350, px: 24 };

/** A second tap on a switch or on a map's road would undo the first, and a form has already been sent. */
const onceIsEnough = '[aria-pressed], [role=switch], [role=application], [type=submit]';

let first: { click: MouseEvent; control: Element } | undefined;
let byFinger = false;

/** Where the first tap's button has gone, the second would fall on whatever has taken its place. */
function isStray({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!first || !byFinger) return false;
  const { click, control } = first;
  return (
    timeStamp - click.timeStamp < double.ms &&
    Math.hypot(clientX - click.clientX, clientY - click.clientY) < double.px &&
    (!control.isConnected || control.matches(onceIsEnough))
  );
}

function notePointer({ pointerType }: PointerEvent): void {
  byFinger = pointerType === 'touch';
}

function keepFocus(event: MouseEvent): void {
  if (isStray(event)) event.preventDefault();
}

function onClick(click: MouseEvent): void {
  if (isStray(click)) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  const control =
    location.pathname.startsWith('/play') &&
    (click.target as Element).closest('a, button, [role=application]');
  first = control && byFinger ? { click, control } : undefined;
}

/** Children tap everything twice. In the games, the second tap must do no harm. Calling this again adds nothing. */
export function forgiveDoubleTaps(): void {
  const early = { capture: true };
  addEventListener('pointerdown', notePointer, early);
  // It would move the focus, and so close the keyboard that the first tap opened.
  addEventListener('mousedown', keepFocus, early);
  addEventListener('click', onClick, early);
}
