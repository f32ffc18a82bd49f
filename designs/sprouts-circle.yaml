# One 90-minute meeting of a maths circle: play, prove both bounds, and meet an open problem.
# The answers open with the plan.
title: Sprouts in one meeting

worksheets:
  - {type: lesson-plan, minutes: 90}
  - {type: sprouts-rules, part: how-to-play}
  - {type: sprouts, spots: 2-3, pages: 1}
  - {type: sprouts-investigation, parts: [longest, shortest, winners]}
  - {type: sprouts-puzzles, level: easy}
