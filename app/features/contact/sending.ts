// One chunk, fetched when a form is first used.
export { sendLead } from '../leads/send';
export { findErrors } from './validation';
