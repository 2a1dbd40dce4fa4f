// The controls that every feature builds from.
export { Button, LinkButton } from './Button';
export { Card } from './Card';
export { classes } from './classes';
export { Dialog } from './Dialog';
export { Icon, type IconName } from './Icon';
export { remembered } from './remembered';
export { Segmented, type Segment } from './Segmented';
export { EmptyState, ErrorState, LoadingState } from './States';
export { toast, Toasts } from './Toasts';
export { useTitle } from './useTitle';
