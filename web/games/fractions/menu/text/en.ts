export default {
  start: 'Start driving',
  carryOn: 'Carry on',
  dailyBlurb: 'The same map for everyone. Your first try is ranked.',
  playDaily: 'Play',
  leaderboard: 'Leaderboard',
  chapter: (number: number) => `Chapter ${number}`,
  starsOf: (earned: number, offered: number) => `${earned} of ${offered} stars`,
  practiceBlurb: 'Endless new maps',
  teachers: 'For teachers and families',
  ownLevel: 'Open your own level',
  report: 'Progress report',
  privacy: 'Privacy',
};
