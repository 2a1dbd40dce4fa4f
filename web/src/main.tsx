// The client's entry point.
import './styles/base.css';
import './styles/controls.css';
import './styles/surfaces.css';
import { render } from 'preact';
import { Toasts } from './ui';

const root = document.getElementById('app');
if (root) render(<Toasts />, root);
