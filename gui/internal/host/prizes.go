package host

// Prizes is the section for judging and the close of an event.
const Prizes Section = "prizes"
