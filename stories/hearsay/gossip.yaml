# What anyone but the minister will tell you of what they have heard. `they_say` is each one's way
# of bringing it up.

traits:
  they_say: They say
  no_news: I've heard nothing.
  own_word: Nobody. I say it.

rulebooks:
  hearsay:
    rules:
      HeardOfYou:
        ask: errand
        then:
          - {when: Belief(errand) == nothing, say: "{no_news}"}
          - {when: Believes(am_birder), reveals: am_birder, say: "{they_say} you're here for the birds."}
          - {when: Believes(am_inspector), reveals: am_inspector, say: "{they_say} you're from the Pensions Office."}
          - {when: Believes(am_friend), reveals: am_friend, say: "{they_say} you're a friend of Davy's."}
          - {when: Believes(am_forger), reveals: am_forger, say: "{they_say} you wrote Davy's letters."}
          - {when: Believes(am_surveyor), reveals: am_surveyor, say: "{they_say} you're measuring us for a rocket range."}
          - {when: Believes(am_detective), reveals: am_detective, say: "{they_say} you're from Scotland Yard."}
      HeardOfDavy:
        ask: davy_now
        then:
          - {when: Belief(davy_now) == nothing, say: "In the sanatorium yet, and no worse, by his last letter."}
          - {when: Believes(davy_well), reveals: davy_well, say: "{they_say} he's on the mend."}
          - {when: Believes(davy_ill), reveals: davy_ill, say: "{they_say} he's worse."}
          - {when: Believes(davy_coming), reveals: davy_coming, say: "{they_say} he's coming home."}
          - {when: Believes(davy_dead), reveals: davy_dead, say: "{they_say} he's dead."}
      WhoSaid:
        ask: source
        then:
          - {when: NotSecondhand, say: "{own_word}"}
          - when: Secondhand
            say: "I had it from {Source(LastTold)}{Origin(LastTold) == Source(LastTold): .|, and it began with {Origin(LastTold)}.}"
