"""The English templates for steps. Each says what the pattern is and what follows, then why."""

STEP_PHRASES = {
    # Singles
    "full-house": (
        "{cell[0]} is the last empty cell of {unit[0]}, so {result}, the one digit missing there."
    ),
    "hidden-single": (
        "{unit[0]} has one place left for {digits}, so {result}. Every other empty cell there is "
        "ruled out by the {digits} in {copies}."
    ),
    "hidden-single-mixed": (
        "{unit[0]} has one place left for {digits}, so {result}. Every other empty cell there is "
        "ruled out by the {digits} in {copies}, or has had its {digits} crossed out."
    ),
    "hidden-single-marks": (
        "{unit[0]} has one place left for {digits}, so {result}. No other cell there still has "
        "it as a candidate."
    ),
    "naked-single": (
        "{cell[0]} has one candidate left, so {result}. {neighbours} already hold {seen}."
    ),
    "naked-single-mixed": (
        "{cell[0]} has one candidate left, so {result}. {neighbours} already hold {seen}, and it "
        "has had {crossed} crossed out."
    ),
    "naked-single-marks": (
        "{cell[0]} has one candidate left, so {result}. All the others have been crossed out."
    ),
    "row-column-box": "its row, column and box",
    "cells-in-sight": "the cells that it must differ from",
    # Intersections and subsets
    "locked": (
        "In {unit[0]}, the digit {digits} fits only in {cells}, which also lie in {unit[1]}, so "
        "{result}. One of those cells must be {digits}, so no other cell of {unit[1]} can be."
    ),
    "locked-sight": (
        "In {unit[0]}, the digit {digits} fits only in {cells}, so {result}. One of those cells "
        "must be {digits}, and a cell that has to differ from them all cannot be."
    ),
    "direct-locked": (
        "In {unit[0]}, the digit {digits} fits only in {cells}, so the rest of {unit[1]} cannot "
        "have it. That leaves one place for it in {unit[2]}: {result}."
    ),
    "naked-subset": (
        "The cells {cells} of {unit[0]} can hold only {digits}, so {result}. Between them they use "
        "up these digits, which leaves none for the rest of {cleared}."
    ),
    "naked-subset-sight": (
        "The cells {cells} of {unit[0]} can hold only {digits}, so {result}. Between them they use "
        "up these digits. A cell that sees all their places for a digit cannot take that digit."
    ),
    "hidden-subset": (
        "In {unit[0]}, the digits {digits} fit only in {cells}, so {result}. These digits fill "
        "those cells, which leaves no room for any other."
    ),
    "direct-subset": (
        "In {unit[0]}, the digits {digits} fit only in {cells}, and fill all of them. That "
        "leaves one place for {placed} there: {result}."
    ),
    # Patterns on one digit
    "fish": (
        "In {bases}, the digit {digits} fits only in {cells}, which all lie in {covers}, so "
        "{result}. Wherever {bases} put their {digits}s, they give one to each of {covers}, which "
        "leaves none for the other cells there."
    ),
    "finned-fish": (
        "In {bases}, the digit {digits} fits only in {covers} ({role[body]}) and in {fins}, so "
        "{result}. If no fin is {digits}, the other places use up the {digits}s of {covers}. So "
        "any other cell there that sees every fin cannot be {digits}.{sashimi}"
    ),
    "sashimi": " It is a sashimi because one line has a single place besides its fins.",
    "fins": "the fins {cells}",
    "fins-one": "the fin {cells}",
    "turbot": (
        "{unit[0]} has its {digits} in {cell[0]} or {cell[1]}, and {unit[1]} has it in {cell[2]} "
        "or {cell[3]}, so {result}. {cell[1]} and {cell[2]} are {tie}, so at most one of them is "
        "{digits}. Then {cell[0]} or {cell[3]} must be {digits}, and a cell that sees both cannot "
        "be."
    ),
    "empty-rectangle": (
        "{unit[1]} has its {digits} on two crossing lines ({in_box}), and {unit[0]} has it in "
        "{cell[0]} or {cell[1]}, so {result}. If {cell[0]} is not {digits}, then {cell[1]} is, "
        "which rules out {near} and leaves {far}. So one of {role[ends]} is {digits}, and a cell "
        "that sees them all cannot be."
    ),
    "colour-trap": (
        "Either every cell of colour A ({role[colour A]}) is {digits}, or every cell of colour B "
        "({role[colour B]}) is, so {result}. Where a unit has just two places for {digits}, they "
        "get opposite colours, since exactly one is right. A cell that sees both colours cannot "
        "be {digits}."
    ),
    "colour-wrap": (
        "Either every cell of colour A ({role[colour A]}) is {digits}, or every cell of colour B "
        "({role[colour B]}) is. It cannot be A, so {result}. Where a unit has just two places for "
        "{digits}, they get opposite colours, since exactly one is right. But {clash} of colour A "
        "are {tie}, and cannot both be {digits}."
    ),
    # Wings
    "xy-wing": (
        "The pivot {cell[0]} ({has[0]}) sees the pincers {cell[1]} ({has[1]}) and {cell[2]} "
        "({has[2]}), so {result}. Whichever digit the pivot takes, it forces one pincer to be "
        "{digit[2]}. A cell that sees both pincers cannot be {digit[2]}."
    ),
    "xyz-wing": (
        "The pivot {cell[0]} ({has[0]}) sees the pincers {cell[1]} ({has[1]}) and {cell[2]} "
        "({has[2]}), so {result}. Either the pivot is {digit[2]}, or it forces one pincer to be. "
        "A cell that sees all three cannot be {digit[2]}."
    ),
    "w-wing": (
        "{cell[0]} and {cell[1]} are each {either}, and between them see every {digit[0]} of "
        "{unit[0]} ({role[link]}), so {result}. If both were {digit[0]}, then {unit[0]} would "
        "have no place for it. So one of them is {digit[1]}, and a cell that sees both cannot be."
    ),
    "remote-pair": (
        "{cells} are each {either}, and each sees the next, so {result}. The two digits take "
        "turns: one fills colour A ({role[colour A]}) and the other colour B ({role[colour B]}). "
        "A cell that sees both colours can be neither."
    ),
    # Almost locked sets
    "set": "{name} ({digits} in {cells})",
    "likewise": " The same goes for {digits}.",
    "als-xz": (
        "{set[0]} and {set[1]} are linked by {digit[0]}, so {result}. Each is almost locked: it "
        "has one digit more than cells. Their {digit[0]}s all see each other, so one set has no "
        "{digit[0]} and needs all its other digits, including {z}. A cell that sees every {z} in "
        "both sets cannot be {z}.{likewise}"
    ),
    "als-xz-double": (
        "{set[0]} and {set[1]} are linked by both {digit[0]} and {digit[1]}, so {result}. Each set "
        "can spare only one digit, and only one set can have each link. So each takes one link and "
        "all its other digits. A cell loses {digit[0]} or {digit[1]} if it sees all its places in "
        "both sets, and another digit if it sees all its places in one."
    ),
    "als-xy-wing": (
        "{set[2]} is linked by {digit[0]} to {set[0]} and by {digit[1]} to {set[1]}, so {result}. "
        "Each set can spare only one digit. So C holds {digit[0]} or {digit[1]}, which takes that "
        "digit from A or B, and that set then needs its {z}. A cell that sees every {z} in A and B "
        "cannot be {z}.{likewise}"
    ),
    "sue-de-coq": (
        "{set[2]}, {set[0]} in {unit[0]} and {set[1]} in {unit[1]} have {count} digits in {count} "
        "cells, so {result}. The core lies in both units and the sets share no digit, so these "
        "cells all differ and use up the digits. A cell that sees all their places for a digit "
        "cannot take that digit."
    ),
    # Uniqueness
    "rectangle": "{cells} form a rectangle on {digits}",
    "loop": "{cells} form a loop on {digits}",
    "swap": (
        "If all these cells held only {digits}, the two digits could be swapped, and the puzzle "
        "would have a second solution."
    ),
    "grave": "Apart from {extras}, every empty cell has two candidates",
    "grave-danger": (
        "With no extra candidate, every digit left would have two places in each row, column and "
        "box. Such a grid, a bivalue universal grave, never has exactly one solution."
    ),
    "deadly-1": (
        "{shape}, and only {roof} has other candidates, so {result}. {danger} So {roof} must take "
        "another digit."
    ),
    "deadly-2": (
        "{shape}, and the only extra digit is the {extras} in {roof}, so {result}. {danger} So "
        "one of {roof} is {extras}, and a cell that sees them all cannot be."
    ),
    "deadly-3-naked": (
        "{shape}, and the extra digits in {roof} make a naked subset with {role[subset]}, so "
        "{result}. {danger} So one of {roof} is {extras}, and with {role[subset]} that uses up "
        "{subset_digits} in {unit[0]}."
    ),
    "deadly-3-hidden": (
        "{shape}, and {roof} make a hidden subset with {role[subset]}, so {result}. {danger} So "
        "only one of {roof} can be {either}, and in {unit[0]} the digits {subset_digits} need "
        "{role[subset]} for themselves."
    ),
    "deadly-4": (
        "{shape}, and in {unit[0]} the {locked} fits only in {roof}, so {result}. {danger} One of "
        "{roof} is {locked}, so {gone} in the other would complete that pattern."
    ),
    "grave-1": "{shape}, so {roof} must be {extras}: {result}. {danger}",
    "grave-4": (
        "{shape}, and in {unit[0]} the {locked} fits only in {roof}, so {result}. {danger} One "
        "of the two is {locked}, so the other must take its extra digit."
    ),
    "hidden-rectangle": (
        "{cells} form a rectangle on {digits}, and in {unit[0]} and {unit[1]} the {digit[0]} fits "
        "only on its corners, so {result}. If {cell[2]} were {digit[1]}, then {cell[1]} and "
        "{cell[3]} would be {digit[0]}, which leaves only {digit[1]} for the pivot {cell[0]}. The "
        "two digits could then be swapped for a second solution."
    ),
    # Aligned exclusion
    "exclusion": (
        "{cells} must be filled so as to leave a digit for each of {witnesses}, so {result}. "
        "Every other choice then fails.\n{lines}"
    ),
    "cases": "If {assumption}, then for {cells}:",
    "case": "- {ways} {failure}.",
    "case-repeats": "would repeat a digit",
    "case-empties": "would leave nothing for {cell}",
    # Alternating chains
    "kind-x-chain": "a chain on the digit {digit}",
    "kind-xy-chain": "a chain of cells with two candidates",
    "kind-aic": "a chain",
    "chain": (
        "{kind} shows that {start}, or else {end}. Either way, {result}.{sets}\n{walk}\nEureka: "
        "{eureka}"
    ),
    "chain-one-end": "{kind} shows that {wider}, so {result}.{sets}\n{walk}\nEureka: {eureka}",
    "chain-loop": (
        "{kind} closes into a loop, so {result}.{sets}\n{walk} Then {again}, as at the start. So "
        "these statements are all true or all false, and each candidate removed is ruled out "
        "either way.{sets_locked}\nEureka: {eureka}"
    ),
    "chain-sets": " The chain runs through {sets}. Such a set can spare only one digit.",
    "chain-fish": (
        " A fish is a few parallel lines that each need a digit; each line across them can supply "
        "only one."
    ),
    "loop-sets": " In both cases a set needs all its digits that are not links.",
    "first-link": "If {cause}, {forced}.",
    "next-link": "Then {cause}, so {forced}.",
    "forced-in-cell": "it is {digit}",
    "forced-in-unit": "{place} has its {digit} in {cells}",
    "forced-in-set": "{place} needs its {digit}, in {cells}",
    "forced-in-fish": (
        "{bases} ({place}) need one of their {digit}s in {cells}: their other places, {rest}, lie "
        "in {covers}, which cannot hold them all"
    ),
    # Forcing chains
    "chains-chain": "Supposing that {assumption} leads to the opposite, so {result}.\n{lines}",
    "chains-cycle": (
        "A chain returns to its start, so {result}. Either all of it is true or all of it is "
        'false, and a cell that sees both an "is" and an "is not" of one digit loses that digit '
        "either way.\n{lines}"
    ),
    "chains-contradiction": (
        "Supposing that {assumption} leads to a contradiction, so {result}. It both puts "
        "{clash_digit} in {clash} and rules it out there.\n{lines}"
    ),
    "chains-both-ways": "Whether or not {assumption}, {conclusion}, so {result}.\n{lines}",
    "chains-cell": (
        "{cell[0]} must be {either}, and in each case {conclusion}, so {result}.\n{lines}"
    ),
    "chains-unit": (
        "In {unit[0]}, the digit {digits} fits only in {cells}, and in each case {conclusion}, so "
        "{result}.\n{lines}"
    ),
    "if-then": "If {assumption}, then {effects}.",
    "if-in-turn": "If {assumption}, then in turn: {effects}.",
    "if-at-once": "If {assumption}, there is nothing to show.",
    "because": "{effect} ({reason})",
    "last-candidate": "its last candidate",
    "last-place": "the last place in {unit}",
    "other-places-lost": "the last place in {unit}, with {cells} ruled out",
    "needed-in-set": "{place} has no other digit to spare",
    "needed-in-fish": "{place} has too few other places",
    "since": "since {cause}",
    # Cages and leftovers
    "cage-remainder": (
        "{last} is the last empty cell of the cage of {total}, so {result}. The rest of the cage, "
        "{others}, makes {so_far}."
    ),
    "cage-of-one": "The cage of {total} has just one cell, so {result}.",
    "cage-needs": "the cage of {total} ({cells})",
    "cage-needs-more": (
        "the {rest} that the cage of {total} still needs from {cells} (besides {filled})"
    ),
    "many-ways": "one of {number} combinations",
    "by-order": " No order of these digits fits the cells with what is removed.",
    "cage-combination": "With the candidates left, {needs} can only be {ways}, so {result}.{order}",
    "cage-impossible": "The candidates left cannot make {needs}, so {result}.",
    "cage-overlap-cage": (
        "The cage of {total} must have its {digits} in one of {cells}, so {result}. {needs} can "
        "only be {ways}, always with {digits}. A cell that sees all its places cannot have it."
    ),
    "cage-overlap-unit": (
        "In {unit[0]}, {digits} fits only in {cells}, inside the cage of {total}, so {result}. "
        "With {digits} there, {needs} can only be {ways}.{order}"
    ),
    "balance-innies": (
        "The digits of {area} add up to {whole}, and the cages wholly inside to {caged}. That "
        "leaves {rest} for {innies}, so {result}.{only}"
    ),
    "balance-outies": (
        "The digits of {area} add up to {whole}, and the cages that cover them to {caged}. The "
        "extra {rest} lies outside, in {outies}, so {result}.{only}"
    ),
    **{
        f"balance-{key}": (
            "The digits of {area} add up to {whole}. Without the innies ({innies}), but with the "
            "outies ({outies}), they fill whole cages that add up to {caged}. The innies thus make "
            f"{amount} the outies, so {{result}}.{{only}}"
        )
        for key, amount in (
            ("more", "{rest} more than"),
            ("less", "{rest} less than"),
            ("even", "as much as"),
        )
    },
    "no-other-filling": " No filling with those candidates has that sum.",
    "the-innies": "the innies",
    "the-outies": "the outies",
    "law-of-leftovers": (
        "The innies ({innies}) hold the same digits as the outies ({outies}), and {side} have no "
        "{gone}, so {result}. {lines} hold each digit as often as {regions} do, and these cells "
        "are all that they do not share."
    ),
    # Beyond deduction
    "trial": (
        "This is trial, not deduction: the techniques do not get through from here. {cell[0]} can "
        "be {either}, and a search finds a solution for only one of them, so {result}."
    ),
    "guess": (
        "The rules are stuck, so guess that {cell[0]} is {digits}. From this guess, the same "
        "rules fill the grid."
    ),
    "search": (
        "One guess is not enough here: none lets the rules fill the grid. A search fills the "
        "remaining cells."
    ),
}
