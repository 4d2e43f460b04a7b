/** Where the Descent keeps things in localStorage. The title asks before the rest of it is loaded. */
export const DESCENT_KEYS = {
  run: 'duskward.descent.run',
  lastRun: 'duskward.descent.last-run',
  records: 'duskward.descent.records',
  unreadRecords: 'duskward.descent.unread-records',
  /** Names the one tab that may write the run. */
  owner: 'duskward.descent.owner',
};
