# Model-written examples: further lines that mean each topic. Players are never shown them.
examples:
  identity:
    - who am I speaking to
    - what do they call you
    - may I ask your name
    - and you are
    - tell me who you are
    - do you have a name
    - what should I call you
    - your name
    - I don't believe we've met, who might you be
    - what was your name again
    - who am I talking to
    - what do people call you
    - are you the blacksmith
    - tell me about yourself
  weapons:
    - do you sell weapons
    - what have you got in stock
    - I'm looking for something to fight with
    - got any axes or daggers
    - show me your wares
    - is there anything here I can buy
    - what happened to your rack of weapons
    - any weapons
    - I'm unarmed and the road is dangerous, so what can you offer me
    - do you make arms
    - got anything for sale
    - do you make swords
    - what weapons have you got
    - do you sell armour
    - any axes or shields
    - I'm looking for something to defend myself with
  town:
    - what village is this
    - tell me about Boberton
    - what is there to see round here
    - how big is the town
    - is this a nice place to live
    - what's Boberton like
    - how many people live here
    - this town
    - I've only just come in off the road and know nothing about this place
    - anything interesting in the village
    - what's this village called
    - what's it like living here
    - anything interesting happen here
    - who else lives in town
  job:
    - what do you do for a living
    - what are you working on
    - how long have you been a blacksmith
    - do you enjoy smithing
    - what do you mostly make
    - is the forge busy
    - what's that on the anvil
    - your trade
    - it looks like hot work, what does a smith do all day
    - how is business
    - how long have you been a smith
    - do you like your work
    - how's business
    - is it hard being a blacksmith
  weather:
    - will this rain ever stop
    - how long has it been raining
    - filthy day, isn't it
    - does it always rain here
    - when will it clear up
    - it's pouring outside
    - I'm soaked through
    - wet out
    - do you think the storm will blow over before nightfall
    - what's the weather going to do
    - filthy weather out there
    - mind if I shelter here
  family:
    - tell me about your father
    - do you have any family
    - was your dad a smith too
    - is your father still alive
    - who named you Bob
    - what is your mother like
    - does your father still work
    - your parents
    - I suppose the forge has been handed down in your family for generations
    - do you get on with your dad
    - was your father a smith
    - do you have any brothers or sisters
    - line: who is he
      after: bob.Bell
    - line: would he mind
      after: bob.Bell
  goose:
    - why is a goose the mayor
    - how did a goose get elected
    - who is Gerald
    - is the goose a good mayor
    - did you vote for the goose
    - who runs this town
    - does the mayor bite
    - a goose
    - you can't seriously mean that the town is governed by a bird
    - how long has Gerald been in office
    - is Gerald a good mayor
    - line: a goose
      after: bob.Town
    - line: how did that happen
      after: bob.Town
    - line: is he any good
      after: bob.Goose
    - line: who wrote him in
      after: bob.Goose
    - line: does he bite
      after: bob.Goose
  bell:
    - how did the bell get cracked
    - who made the bell
    - why don't you mend the bell
    - does the bell still ring
    - what does the bell sound like
    - can the crack be repaired
    - what's wrong with the bell
    - cracked bell
    - surely a smith like you could do something about that broken bell
    - why does the bell go thub
    - line: why not fix it
      after: bob.Bell
    - line: can you mend it
      after: bob.Bell
  marta:
    - who is Marta
    - are you sweet on the baker
    - is Marta's bread any good
    - what is Marta like
    - how long have you known Marta
    - does Marta know how you feel
    - where is the bakery
    - about Marta
    - you keep bringing up Marta, is there something between you two
    - do you fancy Marta
    - do you fancy the baker
    - are you sweet on her
    - is there someone special
    - does she know how you feel
    - do you have a girlfriend
    - line: who is she
      after: [bob.Spoons, bob.Town]
    - line: what's she like
      after: [bob.Spoons, bob.Town]
    - line: do you like her
      after: [bob.Spoons, bob.Town]
    - line: sounds like you have noticed
      after: bob.Marta
    - line: you're blushing
      after: bob.Marta
  spoons:
    - why are you making spoons
    - how many spoons have you made
    - what's in that barrel
    - why so many spoons
    - who ordered all these spoons
    - what's wrong with the spoons
    - what will you do with the spoons
    - spoons, why
    - that is an awful lot of cutlery for a village of forty houses
    - can I see one of your spoons
    - what's in the barrel
    - line: who are they for
      after: bob.Work
    - line: how many
      after: bob.Work
    - line: what are they for
      after: bob.Work
  sword:
    - tell me about the sword
    - is the sword any good
    - how long did the sword take to make
    - is that blade sharp
    - why is the pommel shaped like a spoon
    - did you forge the sword yourself
    - how do I use a sword
    - that sword
    - that's a handsome blade, what can it cut through
    - may I have a look at the sword
    - can I see the sword
    - how did you make the blade
    - is it sharp
    - why is the pommel like a spoon
    - line: can I see it
      after: bob.Weapons
    - line: is it any good
      after: bob.Weapons
    - line: tell me about that one
      after: bob.Weapons
  price:
    - what are you asking for the sword
    - how many crowns do you want
    - what's the sword worth
    - name your price
    - what would the blade set me back
    - is the sword expensive
    - what do you charge
    - price please
    - I'm sitting down, so go ahead and tell me what it costs
    - how much do you want for it
    - what are you asking for it
    - what would the sword set me back
    - ok I'm sitting down, how much
    - line: what do you want for it
      after: [bob.Sword, bob.Weapons]
    - line: I'm sitting down
      after: [bob.Sword, bob.Weapons]
  buying:
    - I'll buy the sword
    - I'd like to purchase that blade
    - I'll have the sword
    - wrap it up for me
    - you've made a sale
    - I'll pay what you ask
    - here's the money, give me the sword
    - sold
    - I've made up my mind and I want to take that sword with me
    - let me buy your sword
    - wrap it up
    - let me buy it
  discount:
    - can you knock a bit off
    - that's a bit steep
    - any chance of a discount
    - is that your best price
    - I don't have that much
    - could you do it for less
    - that's daylight robbery
    - too dear
    - I'm a poor wet traveller, surely you could bring the price down a little
    - lower the price
    - can you do it for less
    - what's your best price
    - line: that's a lot
      after: [bob.Offer, bob.TooPoor]
    - line: I haven't got enough
      after: [bob.Offer, bob.TooPoor]
  money:
    - how many crowns have I got
    - what's in my purse
    - how much am I carrying
    - do I have enough money
    - how do you know what's in my purse
    - count my coins
    - what have I got left to spend
    - my funds
    - can you really tell how much money I have just by the sound
    - am I rich
  horseshoe:
    - I found this horseshoe on the road
    - is this horseshoe one of yours
    - what's a horseshoe worth
    - would you buy a horseshoe
    - do you want some old iron
    - are horseshoes lucky
    - whose horse lost this shoe
    - old horseshoe
    - I picked up a horseshoe on my way here and wondered if it was any use to you
    - what will you do with the horseshoe
    - is this shoe one of yours
    - will you take a horseshoe in trade
    - I have some old iron
    - line: what sort of old iron
      after: bob.TooPoor
  courage:
    - go and tell Marta how you feel
    - just tell her you love her
    - take the spoons to Marta
    - you ought to speak to her
    - be brave and go to the bakery
    - ask Marta to marry you
    - stop making spoons and go see her
    - go get her
    - I really think she'd be delighted if you went over there and said something
    - you should confess your feelings
    - go and tell her how you feel
    - just take her the spoons
    - be brave and speak to her
    - go to the bakery right now
    - she'd love them, go on
    - what's the worst that could happen
    - what have you got to lose
  help:
    - help me out here
    - what can I ask you
    - I need some advice
    - what can I do here
  no_topic:
    - what's your favourite colour
    - do you like football
    - have you seen any dragons
    - can you do magic
    - what time is it
    - do you have a dog
    - what is the meaning of life
    - are you a robot
    - who is the king
  lodging:
    - is there an inn nearby
    - can I get a bed anywhere
    - is there a tavern in town
    - any rooms to let
    - where do travellers put up
