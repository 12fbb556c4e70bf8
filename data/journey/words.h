/* What translators are offered of the journey. Written by build-aux/update-journey. */
// clang-format off

/* 10-setting-out.mazepack */
N_("Setting Out"),
N_("Steer the pentagon to the goal."),
N_("You found your way, and the golden star too!"),

/* 50-winding-ways.mazepack */
N_("Winding Ways"),
N_("More turns, and more dead ends."),
N_("No dead end can stop you now."),

/* 90-great-mazes.mazepack */
N_("The Great Mazes"),
N_("The biggest mazes of all."),
N_("You have found your way through them all!"),

/* citadel.maze */
N_("Citadel"),

/* crystal.maze */
N_("Crystal"),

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

/* old-town.maze */
N_("Old Town"),

/* ripples.maze */
N_("Ripples"),

/* snail-shell.maze */
N_("Snail Shell"),

/* whirlpool.maze */
N_("Whirlpool"),

/* zigzag.maze */
N_("Zigzag"),
