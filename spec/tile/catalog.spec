# Every rule: a group with its clause, then each rule of the group with its meaning.
