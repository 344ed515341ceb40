import { mount } from 'svelte';
import { allowTranslation } from '../browser/translation';
import App from './App.svelte';
import './theme.css';

allowTranslation(document.body);
mount(App, { target: document.body });
