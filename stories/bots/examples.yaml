# Model-written examples: further lines that mean each topic. Players are never shown them.
examples:
  plan:
    - what are you trying to do
    - what's your mission
    - what do you want with me
    - what are your orders
    - where are you off to
    - what happens next
    - what are you going to do to me
    - what is your goal
  reasons:
    - why would you do that
    - what's your reasoning
    - how did you decide that
    - why are you after me
    - what have I done to you
    - tell me your logic
    - what made you do that
  update:
    - what's got into Bolt
    - why has he gone mad
    - why are the robots acting strangely
    - what did the update do
    - how does it spread
    - is it some kind of malware
    - what went wrong here
    - has he been hacked
  cure:
    - how can I make him normal again
    - can it be undone
    - how do we beat this
    - is there a way to switch him off
    - can they be repaired
    - how do I get rid of the virus
    - what can I do to save you
  disk:
    - where do you keep the backup
    - have you seen a disk anywhere
    - what is the disk for
    - which room is the disk in
  sides:
    - are you on my side
    - are you one of the bad ones
    - are you going to hurt me
    - have you had the update
    - are you friendly
    - are you still yourself
    - friend or foe
  census:
    - how many have turned
    - which robots can I trust
    - how many are left
    - who else has caught it
    - where are the other robots
    - are any of them still good
  sticky_tape:
    - I'm all taped up
    - help, I'm stuck
    - get me out of this
    - can you cut me loose
    - what's the tape for
  halt:
    - stay away from me
    - back off
    - please don't
    - stand down
    - put me down
    - I am not a parcel
    - turn yourself off
  following:
    - stay close to me
    - come along
    - stick with me
    - let's go together
  paradox:
    - everything I say is a lie
    - what is one divided by nought
    - I am lying right now
  tea:
    - put the kettle on
    - I could murder a cuppa
    - any chance of a brew
    - do you make coffee
  no_topic:
    - what's your favourite colour
    - do you like football
    - what's the capital of France
    - can you dance
    - do you dream
    - what time is it
    - do you have a dog
