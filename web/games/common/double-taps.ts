/** Two taps this near, in time and on the screen, were meant as one. */
const double = { ms: 350, px: 24 };

let first: { click: MouseEvent; control: Element } | undefined;
let byFinger = false;

/** It would undo the first tap, or fall on whatever has taken the place of the first tap's button. */
function isStray({ timeStamp, clientX, clientY }: MouseEvent): boolean {
  if (!first || !byFinger) return false;
  const { click, control } = first;
  return (
    timeStamp - click.timeStamp < double.ms &&
    Math.hypot(clientX - click.clientX, clientY - click.clientY) < double.px &&
    (!control.isConnected || control.matches('[aria-pressed], [role=switch]'))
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
  const control = location.pathname.startsWith('/play') && (click.target as Element).closest('a, button');
  first = control ? { click, control } : undefined;
}

/** Children tap everything twice. In the games, the second tap must do no harm. Calling this again adds nothing. */
export function forgiveDoubleTaps(): void {
  const early = { capture: true };
  addEventListener('pointerdown', notePointer, early);
  // It would move the focus, and so close the keyboard that the first tap opened.
  addEventListener('mousedown', keepFocus, early);
  addEventListener('click', onClick, early);
}
