"""The Chinese templates for steps. Each says what the pattern is and what follows, then why."""

STEP_PHRASES = {
    # Singles
    "full-house": "{unit[0]}只剩 {cell[0]} 一个空格，所以{result}，这是唯一缺少的数字。",
    "hidden-single": (
        "{unit[0]}的 {digits} 只剩一个位置，所以{result}。"
        "其余空格都被 {copies} 的 {digits} 排除了。"
    ),
    "hidden-single-mixed": (
        "{unit[0]}的 {digits} 只剩一个位置，所以{result}。"
        "其余空格要么已删去这个候选数，要么被 {copies} 的 {digits} 排除了。"
    ),
    "hidden-single-marks": (
        "{unit[0]}的 {digits} 只剩一个位置，所以{result}。其余各格都已没有这个候选数。"
    ),
    "naked-single": "{cell[0]} 只剩一个候选数，所以{result}。{neighbours}已有 {seen}。",
    "naked-single-mixed": (
        "{cell[0]} 只剩一个候选数，所以{result}。{neighbours}已有 {seen}，"
        "候选数 {crossed} 也已删去。"
    ),
    "naked-single-marks": "{cell[0]} 只剩一个候选数，所以{result}。其余候选数都已删去。",
    "row-column-box": "它所在的行、列、宫",
    "cells-in-sight": "不能与它相同的各格中",
    # Intersections and subsets
    "locked": (
        "{unit[0]}的 {digits} 只能填在 {cells}，这些格又同在{unit[1]}，所以{result}。"
        "{unit[1]}的 {digits} 必在这些格中，其余格不能再填。"
    ),
    "locked-sight": (
        "{unit[0]}的 {digits} 只能填在 {cells}，所以{result}。"
        "其中必有一格是 {digits}，与它们都不能相同的格便不能再填。"
    ),
    "direct-locked": (
        "{unit[0]}的 {digits} 只能填在 {cells}，{unit[1]}的其余格便不能是 {digits}。"
        "这样{unit[2]}的 {digits} 只剩一个位置，所以{result}。"
    ),
    "naked-subset": (
        "{unit[0]}的 {cells} 只能填 {digits}，所以{result}。它们正好用完这几个数字，"
        "{cleared}的其余格不能再填。"
    ),
    "naked-subset-sight": (
        "{unit[0]}的 {cells} 只能填 {digits}，所以{result}。它们正好用完这几个数字。"
        "某格若能看到某个数字在这几格中的全部位置，就不能再填它。"
    ),
    "hidden-subset": (
        "{unit[0]}的 {digits} 只能填在 {cells}，所以{result}。"
        "这几个数字正好占满这几格，容不下别的数字。"
    ),
    "direct-subset": (
        "{unit[0]}的 {digits} 只能填在 {cells}，正好占满这几格。这样{unit[0]}的 {placed} "
        "只剩一个位置，所以{result}。"
    ),
    # Patterns on one digit
    "fish": (
        "{bases}的 {digits} 只能填在 {cells}，这些格都在{covers}，所以{result}。{bases}的 "
        "{digits} 无论怎么填，都正好给{covers}各一个，别处不能再有。"
    ),
    "finned-fish": (
        "{bases}的 {digits} 只能填在{covers}（鱼身 {role[body]}）或{fins}，所以{result}。"
        "若鱼鳍不是 {digits}，鱼身就用完了{covers}的 {digits}。因此那里的其余格若能看到全部鱼鳍，"
        "就不能填 {digits}。{sashimi}"
    ),
    "sashimi": "有一条线除鱼鳍外只剩一个位置，故称“退化”。",
    "fins": "鱼鳍 {cells}",
    "fins-one": "鱼鳍 {cells}",
    "turbot": (
        "{unit[0]}的 {digits} 只在 {cell[0]} 或 {cell[1]}，{unit[1]}的 {digits} 只在 {cell[2]} 或 "
        "{cell[3]}，所以{result}。{cell[1]} 和 {cell[2]} {tie}，不能都是 {digits}，于是 {cell[0]} "
        "和 {cell[3]} 至少有一格是 {digits}，能同时看到它们的格都不能填 {digits}。"
    ),
    "empty-rectangle": (
        "{unit[1]}的 {digits} 只在交叉的两条线上（{in_box}），{unit[0]}的 {digits} 只在 {cell[0]} "
        "或 {cell[1]}，所以{result}。若 {cell[0]} 不是 {digits}，则 {cell[1]} 是 {digits}，"
        "它排除了 {near}，只剩 {far}。因此 {role[ends]} 中必有 {digits}，"
        "能同时看到它们的格都不能填 {digits}。"
    ),
    "colour-trap": (
        "要么 A 色（{role[colour A]}）全是 {digits}，要么 B 色（{role[colour B]}）全是 {digits}，"
        "所以{result}。涂色的方法是：某区域的 {digits} 只剩两格时，两格必定一真一假，"
        "就涂上不同的颜色。同时看到两种颜色的格不能是 {digits}。"
    ),
    "colour-wrap": (
        "要么 A 色（{role[colour A]}）全是 {digits}，要么 B 色（{role[colour B]}）全是 {digits}，"
        "而 A 色不可能成立，所以{result}。涂色的方法是：某区域的 {digits} 只剩两格时，"
        "两格必定一真一假，就涂上不同的颜色。但 A 色的 {clash} {tie}，不能都是 {digits}。"
    ),
    # Wings
    "xy-wing": (
        "枢纽 {cell[0]}（{has[0]}）同时看到两翼 {cell[1]}（{has[1]}）和 {cell[2]}（{has[2]}），"
        "所以{result}。枢纽无论填哪个数，都会使一翼成为 {digit[2]}，同时看到两翼的格不能再填 "
        "{digit[2]}。"
    ),
    "xyz-wing": (
        "枢纽 {cell[0]}（{has[0]}）同时看到两翼 {cell[1]}（{has[1]}）和 {cell[2]}（{has[2]}），"
        "所以{result}。枢纽要么自己是 {digit[2]}，要么使一翼成为 {digit[2]}，"
        "同时看到这三格的格不能再填 {digit[2]}。"
    ),
    "w-wing": (
        "{cell[0]} 和 {cell[1]} 都只能是 {either}，合起来能看到{unit[0]}的每个 "
        "{digit[0]}（{role[link]}），所以{result}。若两格都是 {digit[0]}，{unit[0]}就无处可填 "
        "{digit[0]}。因此至少有一格是 {digit[1]}，能同时看到它们的格都不能填 {digit[1]}。"
    ),
    "remote-pair": (
        "{cells} 都只能是 {either}，且依次互相看到，所以{result}。两个数字交替出现："
        "一个填满 A 色（{role[colour A]}），另一个填满 B 色（{role[colour B]}）。"
        "同时看到两种颜色的格，这两个数都不能填。"
    ),
    # Almost locked sets
    "set": "{name}（{cells}，含 {digits}）",
    "likewise": "{digits} 同理。",
    "als-xz": (
        "{set[0]}与{set[1]}由 {digit[0]} 相连，所以{result}。两组都是待定数组：数字只比格数多一个。"
        "两组的 {digit[0]} 互相都能看到，因此必有一组不含 {digit[0]}，须用上其余所有数字，"
        "包括 {z}。能看到两组全部 {z} 的格不能再填 {z}。{likewise}"
    ),
    "als-xz-double": (
        "{set[0]}与{set[1]}由 {digit[0]} 和 {digit[1]} 两个数相连，所以{result}。"
        "每组只能少用一个数字，而这两个数都不能同时填入两组，因此每组各得其一，并用上其余所有数字。"
        "某格若看到两组全部的 {digit[0]} 或全部的 {digit[1]}，就不能填该数；其他数字，"
        "看到它在一组中的全部位置即可删去。"
    ),
    "als-xy-wing": (
        "{set[2]}由 {digit[0]} 连到{set[0]}，由 {digit[1]} 连到{set[1]}，所以{result}。"
        "每组的数字只比格数多一个，只能少用一个。C 组必含 {digit[0]} 或 {digit[1]}，使 A 组或 B "
        "组失去该数，那一组就必须用上 {z}。能看到 A、B 两组全部 {z} 的格不能再填 {z}。{likewise}"
    ),
    "sue-de-coq": (
        "{set[2]}、{unit[0]}的{set[0]}与{unit[1]}的{set[1]}合起来正好 {count} 格 {count} 个数字，"
        "所以{result}。核心格同在两个区域，两组又没有相同的数字，因此这些格互不相同，"
        "每个数字都要用上。某格若能看到某个数字在这些格中的全部位置，就不能再填它。"
    ),
    # Uniqueness
    "rectangle": "{cells} 构成 {digits} 的矩形",
    "loop": "{cells} 构成 {digits} 的环",
    "swap": "若这些格都只填 {digits}，两数互换就得到第二个解（致命结构）。",
    "grave": "除去 {extras}，每个空格都恰有两个候选数",
    "grave-danger": (
        "若没有多出的候选数，每个候选数在所在的行、列、宫都恰好出现两次，盘面不可能有唯一解。"
    ),
    "deadly-1": (
        "{shape}，只有 {roof} 还有别的候选数，所以{result}。{danger}因此 {roof} 必须填别的数字。"
    ),
    "deadly-2": (
        "{shape}，多出的只有 {roof} 的 {extras}，所以{result}。{danger}因此 {roof} 中必有一格是 "
        "{extras}，能同时看到它们的格都不能填 {extras}。"
    ),
    "deadly-3-naked": (
        "{shape}，{roof} 多出的候选数与 {role[subset]} 构成显性数组，所以{result}。{danger}"
        "因此 {roof} 中必有一格是 {extras}，它与 {role[subset]} 用完了{unit[0]}的 "
        "{subset_digits}。"
    ),
    "deadly-3-hidden": (
        "{shape}，{roof} 与 {role[subset]} 构成隐性数组，所以{result}。{danger}"
        "因此 {roof} 中至多一格是 {either}，{unit[0]}的 {subset_digits} 必须占满 {role[subset]}。"
    ),
    "deadly-4": (
        "{shape}，{unit[0]}的 {locked} 又只能填在 {roof}，所以{result}。{danger}{roof} "
        "中必有一格是 {locked}，另一格若是 {gone}，就成了这种结构。"
    ),
    "grave-1": "{shape}，所以 {roof} 必须是 {extras}，{result}。{danger}",
    "grave-4": (
        "{shape}，{unit[0]}的 {locked} 又只能填在 {roof}，所以{result}。{danger}"
        "两格中必有一格是 {locked}，另一格只能填它多出的候选数。"
    ),
    "hidden-rectangle": (
        "{cells} 构成 {digits} 的矩形，{unit[0]}和{unit[1]}的 {digit[0]} 又只能填在矩形的角上，"
        "所以{result}。若 {cell[2]} 是 {digit[1]}，则 {cell[1]} 和 {cell[3]} 是 {digit[0]}，枢纽 "
        "{cell[0]} 只剩 {digit[1]}，两数互换就得到第二个解（致命结构）。"
    ),
    # Aligned exclusion
    "exclusion": (
        "{cells} 的填法必须让 {witnesses} 都有数可填，所以{result}。"
        "用到这些候选数的填法都不成立。\n{lines}"
    ),
    "cases": "若 {assumption}，则 {cells}：",
    "case": "- 填 {ways} {failure}。",
    "case-repeats": "会使数字重复",
    "case-empties": "会使 {cell} 无数可填",
    # Alternating chains
    "kind-x-chain": "数字 {digit} 的一条链",
    "kind-xy-chain": "一条双值格链",
    "kind-aic": "一条链",
    "chain": (
        "{kind}表明：“{start}”与“{end}”至少有一个成立。无论哪个成立，都可以{result}。"
        "{sets}\n{walk}\n尤里卡记法：{eureka}"
    ),
    "chain-one-end": "{kind}表明 {wider}，所以{result}。{sets}\n{walk}\n尤里卡记法：{eureka}",
    "chain-loop": (
        "{kind}首尾相接成环，所以{result}。{sets}\n{walk}于是 {again}，回到了起点。"
        "因此以上结论要么全部成立，要么全部相反。两种情况下都被排除的候选数可以删去。"
        "{sets_locked}\n尤里卡记法：{eureka}"
    ),
    "chain-sets": "链经过待定数组：{sets}。一组失去一个数字，就必须用上其余所有数字。",
    "chain-fish": "“鱼”指两三条各需要某个数字的线，与它们相交的每条线只能提供一个。",
    "loop-sets": "无论哪种情况，各组都要用上不在链上的所有数字。",
    "first-link": "若 {cause}，则{forced}。",
    "next-link": "于是 {cause}，{forced}。",
    "forced-in-cell": "它只能是 {digit}",
    "forced-in-unit": "{place}的 {digit} 只能在 {cells}",
    "forced-in-set": "{place}必须用上 {digit}，只能在 {cells}",
    "forced-in-fish": (
        "{bases}（{place}）必有一个 {digit} 在 {cells}，因为其余位置 {rest} 都挤在{covers}，"
        "放不下全部的 {digit}"
    ),
    # Forcing chains
    "chains-chain": "假设 {assumption}，会推出相反的结论，所以{result}。\n{lines}",
    "chains-cycle": (
        "一条链首尾相接，所以{result}。各结论要么全部成立，要么全部相反。"
        "某格若同时看到同一数字的一个“是”和一个“不是”，无论哪种情况都不能填它。\n{lines}"
    ),
    "chains-contradiction": (
        "假设 {assumption} 会导致矛盾，所以{result}。它能推出 {clash} 既是 {clash_digit} "
        "又不是 {clash_digit}。\n{lines}"
    ),
    "chains-both-ways": (
        "无论 {cell[0]} 是不是 {digits}，都能推出 {conclusion}，所以{result}。\n{lines}"
    ),
    "chains-cell": (
        "{cell[0]} 只能是 {either}，每种情况都能推出 {conclusion}，所以{result}。\n{lines}"
    ),
    "chains-unit": (
        "{unit[0]}的 {digits} 只能填在 {cells}，每种情况都能推出 {conclusion}，所以{result}。"
        "\n{lines}"
    ),
    "if-then": "若 {assumption}，则 {effects}。",
    "if-in-turn": "若 {assumption}，依次可得：{effects}。",
    "if-at-once": "若 {assumption}，结论直接成立。",
    "because": "{effect}（{reason}）",
    "last-candidate": "格内仅剩此数",
    "last-place": "{unit}仅剩此处",
    "other-places-lost": "{cells} 已排除，{unit}仅剩此处",
    "needed-in-set": "{place}不能再少数字",
    "needed-in-fish": "{place}的其余位置不够分",
    "since": "因为 {cause}",
    # Cages and leftovers
    "cage-remainder": (
        "和为 {total} 的虚线框只剩 {last} 一个空格，所以{result}。框内的 {others} 已占去 {so_far}。"
    ),
    "cage-of-one": "和为 {total} 的虚线框只有一格，所以{result}。",
    "cage-needs": "和为 {total} 的虚线框（{cells}）",
    "cage-needs-more": "和为 {total} 的虚线框除去 {filled} 还差的 {rest}（{cells}）",
    "many-ways": "{number} 种组合之一",
    "by-order": "这些数字无论怎样排列，都用不到删去的候选数。",
    "cage-combination": "按现有候选数，{needs}只能是 {ways}，所以{result}。{order}",
    "cage-impossible": "现有候选数凑不出{needs}，所以{result}。",
    "cage-overlap-cage": (
        "和为 {total} 的虚线框必有 {digits}，且只能填在 {cells}，所以{result}。"
        "{needs}只能是 {ways}，都含 {digits}；能看到它全部位置的格不能再填。"
    ),
    "cage-overlap-unit": (
        "{unit[0]}的 {digits} 只能填在 {cells}，都在和为 {total} 的虚线框内，所以{result}。"
        "有了这个 {digits}，{needs}只能是 {ways}。{order}"
    ),
    "balance-innies": (
        "{area}的数字之和是 {whole}，完全在其中的虚线框共 {caged}。"
        "余下的 {rest} 属于 {innies}，所以{result}。{only}"
    ),
    "balance-outies": (
        "{area}的数字之和是 {whole}，盖住这些格的虚线框共 {caged}。"
        "多出的 {rest} 属于伸到外面的 {outies}，所以{result}。{only}"
    ),
    **{
        f"balance-{key}": (
            "{area}的数字之和是 {whole}。去掉内突格（{innies}）、加上外突格（{outies}），"
            "正好是几个完整的虚线框，共 {caged}。"
            f"可见内突格之和{amount}，所以{{result}}。{{only}}"
        )
        for key, amount in (
            ("more", "比外突格大 {rest}"),
            ("less", "比外突格小 {rest}"),
            ("even", "与外突格相等"),
        )
    },
    "no-other-filling": "用这些候选数凑不出这个和。",
    "the-innies": "内突格",
    "the-outies": "外突格",
    "law-of-leftovers": (
        "内突格（{innies}）与外突格（{outies}）的数字相同，而{side}不含 {gone}，所以{result}。"
        "每个数字在{lines}中与在{regions}中出现的次数相同，两者只差这些格。"
    ),
    # Beyond deduction
    "trial": (
        "这一步是试数，不是推理：只靠现有技巧解不下去。{cell[0]} 可以是 {either}，"
        "搜索表明只有一种填法有解，所以{result}。"
    ),
    "guess": "规则已无法继续，猜 {cell[0]} 是 {digits}。从这个猜测出发，用同样的规则就能填满全盘。",
    "search": "只猜一次不够：任何一个猜测都不能让规则填满全盘。余下的格由搜索填出。",
}
