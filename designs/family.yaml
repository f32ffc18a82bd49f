# A deck of the family's faces. It builds with bundled art until you name a folder of photos.
title: Our family
symbols: winter        # change to your folder, such as photos/: 13, 21 or 31 photos make a full deck
# With fewer, fill up: symbols: [photos/, {set: animals, fill: true}]
pictures:
  captions: own        # each photo's file name, so call them anna.jpg, cousin_tom.jpg
  edge: teal           # a ring round each photo; or none
print:
  paper: A4            # or Letter
  backs: pattern       # or a photo, such as photos/everyone.jpg
  back_colour: teal
  back_text: With love
  box: true            # it takes the back's photo, or its own with box_art
  extras: [rules, index, tin-label]
