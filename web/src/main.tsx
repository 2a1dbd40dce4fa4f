// The client's entry point.
import './styles/base.css';
import './styles/controls.css';
import './styles/forms.css';
import './styles/lists.css';
import './styles/surfaces.css';
import { render } from 'preact';
import { startConnection } from './api/socket';
import { App } from './app/App';
import { followPairings } from './app/followPairings';
import { followPreferences } from './preferences/preferences';
import { followLiveMatch } from './session/liveMatch';
import { followPlayer } from './session/player';
import { followSettings } from './session/settings';

followPreferences();
followPlayer();
followSettings();
followLiveMatch();
followPairings();
startConnection();

const root = document.getElementById('app');
if (root) render(<App />, root);
