import { mount } from 'svelte';
import { allowTranslation } from '../browser/translation';
import App from './App.svelte';
import './theme.css';

document.getElementById('not-served')?.remove();
allowTranslation(document.body);
mount(App, { target: document.body });
