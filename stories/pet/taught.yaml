# Written by `askttell teach`. You may edit the examples, and add comments.
examples:
  food:
    - "No, I'm Vi's niece, what do you like to eat?"
    - line: "Is it tasty?"
      after: pip.Hungry
    - line: "is that enough for you?"
      after: pip.Hungry
    - "Are you feeling full now?"
    - line: "is that yummy"
      after: pip.Hungry
  bath:
    - line: "What do you mean, crunchy?"
      after: pip.Needs
    - line: "Sorry, where does it itch?"
      after: pip.Bath
  medicine:
    - "Why does the fern need medicine?"
    - "Don't worry, it's for the fern and not for you."
    - "Why does Aunt Vi have medicine for you then?"
  filling:
    - "Can I fill the bowl with coal?"
    - "put some coal in the bowl"
  games:
    - "One, two, three, are you behind the curtains?"
    - "1 2 3 4 5 ready or not here i come"
  lap:
    - "good boy. do you like me now"
  sorry:
    - line: "sorry! want me to scratch it"
      after: pip.Bath
  scolding:
    - line: "there is no other dragon you liar"
      after: pip.Scolded
  wants:
    - "aw dont be grumpy. whats the matter"
