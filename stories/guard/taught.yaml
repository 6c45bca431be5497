# Written by `askttell teach`. You may edit the examples, and add comments.
examples:
  entry:
    - "any chance i could nip in there"
  duke:
    - "whos in charge here"
  armour:
    - "u look boiling in that"
  job:
    - "do u ever get a break"
  no_topic:
    - "have you read any good books"
  mercy:
    - "whoa calm down"
  relative:
    - "actually his grace is my godfather"
