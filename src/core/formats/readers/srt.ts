export { readCaptions as read } from '../transcript/captions.js';
