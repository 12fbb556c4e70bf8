/* What translators are offered of the journey. Written by build-aux/update-journey. */
// clang-format off

/* 10-setting-out.mazepack */
N_("Setting Out"),
N_("Steer the pentagon to the goal."),
N_("You found your way, and the golden star too!"),

/* 30-keys.mazepack */
N_("Key Castle"),
N_("Find the key, and its door opens."),
N_("Every door in the castle stands open. The queen makes you Keeper of the Keys!"),

/* 50-switches.mazepack */
N_("Robot Workshop"),
N_("A switch opens some gates and shuts others."),
N_("The lights are on, the wheels turn and Rusty is dancing. What an inventor you are!"),

/* 50-winding-ways.mazepack */
N_("Winding Ways"),
N_("More turns, and more dead ends."),
N_("No dead end can stop you now."),

/* 70-space.mazepack */
N_("Star Hoppers"),
N_("Hop from pad to pad, and dive through tunnels."),
N_("You have hopped across the whole galaxy, and you are home in time for tea."),

/* 90-dragon.mazepack */
N_("Dragon Mountain"),
N_("Keys, switches and pads, all at once."),
N_("The dragon opens one eye and smiles. Nobody has ever come this far. You are a Maze Master!"),

/* back-door.maze */
N_("Clockwork"),
N_("The red switch shuts the goal away. Is there another way into that wheel?"),

/* beam-me-up.maze */
N_("Flying Saucer"),

/* big-key.maze */
N_("The Giant’s Key"),

/* bright-idea.maze */
N_("Bright Idea"),
N_("Find the switch and turn on the light!"),

/* citadel.maze */
N_("Citadel"),

/* coat-of-arms.maze */
N_("Coat of Arms"),

/* crown.maze */
N_("The Queen’s Crown"),
N_("One key opens every door of its colour."),

/* crystal.maze */
N_("Crystal"),

/* day-and-night.maze */
N_("Day and Night"),
N_("The goal is just behind this wall. Which pad leads to it? Follow them backwards!"),

/* dragon.maze */
N_("The Sleeping Dragon"),
N_("Shh! Tiptoe from the tail to the nose. The last gate wants the red switch off."),

/* first-steps.maze */
N_("First Steps"),

/* five-fold.maze */
N_("Fivefold"),

/* golden-star.maze */
N_("The Golden Star"),
N_("Slime"),
N_("Beetle"),
N_("Sage"),
N_("No sword can stop a drone. Let it pass, then run!"),
N_("You can rest on the island between the bridges."),
N_("Most blows bounce off a beetle’s shell, but one or two good rolls will do."),
N_("If you are beaten, you wake up here, and beaten monsters stay away."),
N_("Gardener"),
N_("Our golden star lies in the ruin across the river. Will you find it?"),
N_("The only bridge is beyond the hedges, north of here."),
N_("I planted yellow flowers along the right way. Follow them!"),
N_("Slimes are soft, but they take many blows. Face one and keep striking."),

/* hourglass.maze */
N_("Hourglass"),

/* moon-hop.maze */
N_("Moon Hop"),
N_("The pad in the middle of the Earth takes you to the Moon."),

/* old-town.maze */
N_("Old Town"),

/* padlock.maze */
N_("Padlock"),
N_("The key is on the other side. Climb over the top!"),

/* potions.maze */
N_("Three Potions"),
N_("A switch in one bottle moves the gates in the others."),

/* ringed-planet.maze */
N_("Ringed Planet"),
N_("The ring goes round the back of the planet. So can you!"),

/* ripples.maze */
N_("Ripples"),

/* robot.maze */
N_("Rusty the Robot"),
N_("Rusty’s heart is the red switch. You may need it more than once."),

/* rocket.maze */
N_("Blast Off"),
N_("Sometimes you must go back to go forward."),

/* safe-cracker.maze */
N_("Safe Cracker"),
N_("Work backwards: which switch does the goal need, and what does that switch need?"),

/* six-key-castle.maze */
N_("Six-Key Castle"),

/* slime-king.maze */
N_("The Slime King"),
N_("Baker"),
N_("Oh, crumbs! The Slime King has taken the birthday cake I baked."),
N_("He ran off through the old mine and locked the blue door."),
N_("The Owl Keeper in the wood knows about keys. Go north and ask!"),
N_("Owl Keeper"),
N_("My owls saw a slime hide the blue key at the far end of the wood."),
N_("The red key fell deep in the mine, where the beetles live."),
N_("The king keeps the yellow one in a tower. He is not bad, you know. Nobody ever invites him."),
N_("Royal Cook"),
N_("The cake is safe! The king only wanted to come to the party."),
N_("Take it home, and save him a big slice."),
N_("Slime"),
N_("Beetle"),
N_("Slime King"),

/* snail-shell.maze */
N_("Snail Shell"),

/* space-chain.maze */
N_("Over and Under"),
N_("At a tunnel, just keep going. You come out on the other side."),

/* switch-express.maze */
N_("Switch Express"),
N_("A switch opens the shut gates of its colour, and shuts the open ones."),

/* treasure-chest.maze */
N_("Treasure Chest"),

/* whirlpool.maze */
N_("Whirlpool"),

/* zigzag.maze */
N_("Zigzag"),
