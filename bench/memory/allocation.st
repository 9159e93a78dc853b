"Builds and walks small trees that die at once."
| total |
total := 0.
800000 timesRepeat: [total := total + (Tree depth: 6) size].
total printNl.
