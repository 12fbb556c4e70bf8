/* What translators are offered of the journey. Written by build-aux/update-journey. */
// clang-format off

/* 10-garden.mazepack */
N_("Hedge Garden"),
N_("Find the flag, and pick up gems on the way."),
N_("You know every path in the garden. The butterflies are proud of you!"),

/* 20-pictures.mazepack */
N_("Picture Book"),
N_("Every page is a picture that you can walk through."),
N_("The last page is turned. Which picture will you draw in Edit?"),

/* 30-keys.mazepack */
N_("Key Castle"),
N_("Find the key, and its door opens."),
N_("Every door in the castle stands open. The queen makes you Keeper of the Keys!"),

/* 40-winter.mazepack */
N_("Slip and Bounce"),
N_("Ice makes you slide, and bumpers make you bounce."),
N_("What a skater you are! Time for a cup of hot cocoa."),

/* 50-switches.mazepack */
N_("Robot Workshop"),
N_("A switch opens some gates and shuts others."),
N_("The lights are on, the wheels turn and Rusty is dancing. What an inventor you are!"),

/* 60-fire.mazepack */
N_("Fire Mountain"),
N_("Keep off the lava. Checkpoints remember how far you got."),
N_("You crossed Fire Mountain, and your feet are only a little warm!"),

/* 70-space.mazepack */
N_("Star Hoppers"),
N_("Hop from pad to pad, and dive through tunnels."),
N_("You have hopped across the whole galaxy, and you are home in time for tea."),

/* 80-stories.mazepack */
N_("Story Time"),
N_("Talk to the people that you meet. They need a hero!"),
N_("The lamp shines, and all the boats come safely home. Thank you, hero!"),

/* 90-dragon.mazepack */
N_("Dragon Mountain"),
N_("Keys, switches and pads, all at once."),
N_("The dragon opens one eye and smiles. Nobody has ever come this far. You are a Maze Master!"),

/* apple.maze */
N_("Apple for Lunch"),

/* back-door.maze */
N_("Clockwork"),
N_("The red switch shuts the goal away. Is there another way into that wheel?"),

/* beam-me-up.maze */
N_("Flying Saucer"),

/* beehive.maze */
N_("Busy Bees"),
N_("The drones guard the honey. Wait for a gap, then run!"),

/* big-key.maze */
N_("The Giant’s Key"),

/* birthday-cake.maze */
N_("Birthday Cake"),
N_("Climb the candles, but don’t touch the flames!"),

/* blue-whale.maze */
N_("Whale of a Time"),

/* bobsleigh.maze */
N_("Bobsleigh"),
N_("Brake in time, or you will shoot past the gems!"),

/* bright-idea.maze */
N_("Bright Idea"),
N_("Find the switch and turn on the light!"),

/* butterfly.maze */
N_("Butterfly"),
N_("Pick up the gems on your way to the flag!"),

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

/* figure-eight.maze */
N_("Figure of Eight"),
N_("Ice is slippery! Start to turn a little early."),

/* fire-and-ice.maze */
N_("Fire and Ice"),
N_("Slow down on the ice. There is lava at the end of every slide!"),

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

/* gumdrop-grove.maze */
N_("Gumdrop Grove"),
N_("These walls are bouncy. Keep to the middle of the path!"),

/* heart-of-the-sun.maze */
N_("Heart of the Sun"),

/* hot-feet.maze */
N_("Hot Feet"),
N_("Ouch, lava! Touch it and you go back to your last checkpoint."),

/* hourglass.maze */
N_("Hourglass"),

/* hungry-fish.maze */
N_("Hungry Fish"),

/* lighthouse.maze */
N_("The Dark Lighthouse"),
N_("Fisher"),
N_("The lighthouse is dark, and my sister’s boat is still at sea!"),
N_("Slimes ran off with the red key. They went north, into the woods."),
N_("Please light the lamp before the storm comes!"),
N_("Keeper"),
N_("At last! A beetle took my yellow key into the cave."),
N_("Beetles are hard, so keep on striking."),
N_("Then climb to the top, and bring the boats home."),
N_("Slime"),
N_("Beetle"),

/* mirror-garden.maze */
N_("Mirror Garden"),
N_("Remember your way to the fountain. The way on is its mirror image!"),

/* moon-hop.maze */
N_("Moon Hop"),
N_("The pad in the middle of the Earth takes you to the Moon."),

/* old-town.maze */
N_("Old Town"),

/* old-turtle.maze */
N_("Old Turtle"),

/* padlock.maze */
N_("Padlock"),
N_("The key is on the other side. Climb over the top!"),

/* penguin.maze */
N_("Penguin’s Way Home"),

/* pinball.maze */
N_("Pinball"),
N_("Boing! Bumpers bounce you back, but they never hurt."),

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

/* sailing-boat.maze */
N_("Set Sail"),

/* short-cut.maze */
N_("Dare You?"),
N_("The short way is hot. The long ways are safe. Which will you take?"),

/* six-key-castle.maze */
N_("Six-Key Castle"),

/* sleepy-cat.maze */
N_("Sleepy Cat"),
N_("Shh! Tiptoe from the tail to the head."),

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

/* snowflake.maze */
N_("Snowflake"),

/* snowman.maze */
N_("Snowman"),

/* space-chain.maze */
N_("Over and Under"),
N_("At a tunnel, just keep going. You come out on the other side."),

/* stepping-stones.maze */
N_("Stepping Stones"),

/* sunflower.maze */
N_("Sunflower"),

/* sweetheart.maze */
N_("Sweetheart"),

/* switch-express.maze */
N_("Switch Express"),
N_("A switch opens the shut gates of its colour, and shuts the open ones."),

/* teapot.maze */
N_("Slime for Tea"),
N_("Granny"),
N_("Oh dear, there are slimes in my teapot!"),
N_("Face a slime and press Space until it is gone."),
N_("My sugar is under the lid. Will you fetch it?"),
N_("Slime"),

/* treasure-chest.maze */
N_("Treasure Chest"),

/* volcano.maze */
N_("Up the Volcano"),

/* whirlpool.maze */
N_("Whirlpool"),

/* zigzag.maze */
N_("Zigzag"),
