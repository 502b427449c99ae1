"""The parts that screens are built from: menus, prompts and dialogs. Each works with any one device alone."""
