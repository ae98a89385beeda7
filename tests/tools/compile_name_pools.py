"""Compiles the name tables in resources/rules from public statistics.

Usage: python3 tests/tools/compile_name_pools.py FOLDER

FOLDER holds the files that docs/manual/traits.md lists. The script replaces the first names and surnames of
race.json and the first names of first-name.json and redaction.json, and keeps their other tables.
"""

import csv
import gzip
import json
import sys
from pathlib import Path

RULES = Path(__file__).resolve().parents[2] / "resources" / "rules"

# Each group's column in the statistics, and its approximate share of the US population in 2010.
GROUPS = {"white": "whi", "Black": "bla", "Hispanic": "his", "Asian": "asi"}
PRIORS = {"whi": 0.637, "bla": 0.122, "his": 0.163, "asi": 0.047, "oth": 0.031}

GROUP_PROBABILITY = 0.8
ONE_GENDER = 0.9
BIRTHS = 2000
ASIAN_BIRTHS = 50  # Most bearers of these names were born abroad.
SURNAME_RANK = 7000
NAMES_PER_POOL = 100
REDACTION_BIRTHS = 2500


def words(text):
    return set(text.split())


# The lists below are model-written. They only ever remove or mark names that the statistics supply.

# First names that are also words, places or brands.
WORDS = words(
    """
    abbey ace adelaide aetna africa ah al alabama alberta alexandria ally alma alpha alta amber america
    amethyst an angel apollo april arbor archer aria arizona armani art ash asia aspen athena atlas aubrey
    auburn august augusta aurora austin autumn avalon azalea baby banks baron barrett baylor bear beau bell
    berkeley berkley berry bethany beverly bill bin birdie bishop blaze blessing blossom blue bo bob bode
    booker boston boy brain bridger brigham bristol brook brooklyn brooks bryn buck bud buddy buffy cadence
    cairo cal cali camden campbell can candy cannon canyon caprice carmel carol carolina case cash catalina
    cedar chance chandler charity charleston charlotte chase chastity chelsea cherish cherry chester
    cheyenne chi chin china chip christian clay cleveland cliff clinton clover columbus coral cornell cortez
    cory coy creighton crew cruz crystal cyrus daisy dakota dale dallas dalton darwin dash davis dawn dayton
    dean deep del delta denver desire destiny diamond diem divine dixie do don dot dream drew duke dusty
    earl earnest easton ebony echo eden egypt ember emerald emerson emory era essence eugene eve ever
    everest faith fan fern flora florence florida ford forest foster fox frank franklin gale gauge gay gene
    genesis geneva gentry georgia german ginger glen glory god golden grace grant gray grey guy ha hall
    hamilton hang harbor hardy harley harmony harper hartford haven hazel he heath heaven helena henderson
    herb holland holly honesty honey hong honor hope houston hudson hue hung hunter huntington imagine in
    india indiana indigo infant ireland iris irving israel ivory ivy jackson jade jamaica jan january jasper
    jefferson jersey jet jewel job jordan journey joy judge jun june junior justice kaiser karma kennedy
    kent kenya kin king kingston kit kitty knox lake lance landry lane legacy legend lexus liberty lien
    lincoln link lion loan logan london long lourdes love loyal lucky luna lyric ma mac macon madison
    magnolia major malaysia man marc marina marine mark marquette marshal marshall mason master mat maverick
    max may mayo meadow melody memphis mercedes mercy merit merry messiah mi milan miles milford min miracle
    misty monroe montana montgomery moon my nash navy nevada newton noble norm norman north nova oakley
    ocean olive olympia omega onyx opal orion orlando page paisley palmer paris park pat patience paulo
    pearl penny pepper per phi phoenix pierce piper porter precious prince princess princeton promise
    providence queen rain raleigh ranger raven ray reed regina reign rich richmond ridge rio river rob robin
    rochester rock rocky rod roman rome rose royal royalty ruby rush rusty sage sahara said saint salem
    salvador san sandy sang santa santiago sari savanna savannah scarlet scout see selma serenity seven
    shepherd sierra sincere sky so son song sonny soon spring stanford star sterling stone storm stormy
    story su sue summer sun sunday sung sunny sunshine sydney tai tan temperance temple texas thai tho thong
    thu tiger tin tong trace tram treasure trenton tri trinity troy true tucker tyler unique unknown van
    vera victoria vienna viet violet virginia von wade walker ward warren washington wayne wells west will
    willow wilson wing winston winter won wren york young zen zion
    """
)

# First names that would read as something else, or that signal a religion above all.
UNFIT_FIRST_NAMES = words("fanny khadijah kizzy mahogany marquis taurus tequila valencia")

# Surnames that are also words, that signal a religion above all, or that the statistics spell without
# their apostrophe or hyphen.
UNFIT_SURNAMES = words(
    """
    ball bishop burns cohen colon cook cooks day do fox gross he her jeanbaptiste jeanlouis luna may muhammad
    obrien oconnor pierrelouis powers rose sharp smalls so stone to wolf wood you
    """
)

# The statistics have one Asian group. These keep a first name and a surname from different languages apart.
ORIGINS = {
    "Chinese": """bing cao chen cheng deng feng gao guo hao hu huang jian jiang jing lei li liang lin ling
        liu luo mei meng peng tao wang wu xia xiao xie xu yang yuan zhang zhao zheng zhi zhou
        zhu""",
    "South Asian": """aarti abhishek aditi aditya akash akhil akshay alka anish anitha anjana anju ankit
        ankita anuj anup anupama anuradha anusha aparna archana arjun arun aruna arvind ashish
        ashwin atul avani bhavesh bhavin bijal bindu chandni chetan chirag deepa deepika deepti
        desai dhaval dhruv dinesh divya gaurav gautam gayatri gupta harish heena hetal hiren
        hitesh ishan jain janki jayesh joshi jyoti kajal kalyani karthik kaushik kavitha kishan
        komal krupa kumar kunal lakshmi lavanya madhavi madhuri manish manoj mansi mayur
        meenakshi megha meghna mehta mehul mihir minal mitesh mohit nandini neelam neha nidhi
        nilesh nirav nishant nitin pallavi parag parth parul patel pavan payal pooja poonam
        pradeep pranav prashant pratik praveen preeti priti priya priyanka puja purvi radhika
        rahul rajesh ramya rao rashmi reddy renu richa ritesh ritu riya ronak roshni ruchi rupal
        sachin sagar sahil sandhya sandip sangeeta sangita sanjana sanjeev santosh sapna sejal
        shah shalini sharma sheetal shilpa shivam shivani shreya shruti shweta shyam siddharth
        simran singh smita sneha sonal srinivas sujata suraj suresh swathi swati sweta tarun
        tejal tejas tushar uday usha vaishali vandana varsha varun vidya vikas vikram vimal
        vipul vishal vivek yash yogesh""",
    "Vietnamese": """binh bui cuong dao dinh duc duong duy duyen hai hanh hiep hieu hoang huong huy huyen
        huynh khang khiem khoa khoi kiet kieu le liem lien luong luu nga ngan nghia ngo ngoc
        nguyen nguyet nhan nhi nhu nhung oanh pham phan phong quach quan quang quoc quynh thang
        thien thinh thuan thuy toan tran trang truc trung truong tuan tung tuyet uyen vinh vo
        vuong""",
}


def read(path):
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def gender_of(births):
    for gender, count in births.items():
        if count >= ONE_GENDER * sum(births.values()):
            return gender
    return ""


def origin_of(group, name):
    """Empty for the other groups, and None for an Asian name that has no listed origin."""
    if group != "Asian":
        return ""
    return next((origin for origin, names in ORIGINS.items() if name in names.split()), None)


def spelled(name):
    return "Mc" + name[2:].title() if name.startswith("mc") else name.title()


def probability(row, column):
    """P(group | name), by Bayes' rule from a row of P(name | group)."""
    weights = {key: prior * float(row[f"c_{key}_first"]) for key, prior in PRIORS.items()}
    return weights[column] / sum(weights.values()) if weights[column] else 0


def first_name_pools(given_race, births):
    rows = []
    for group, column in GROUPS.items():
        least = ASIAN_BIRTHS if group == "Asian" else BIRTHS
        common_first = sorted(given_race, key=lambda row, key=f"c_{column}_first": -float(row[key]))
        names = [
            row["first_name"].lower() for row in common_first if probability(row, column) >= GROUP_PROBABILITY
        ]
        names = [name for name in names if name in births and sum(births[name].values()) >= least]
        unfit = WORDS | UNFIT_FIRST_NAMES
        names = [name for name in names if name not in unfit and origin_of(group, name) is not None]
        for gender in ("female", "male"):
            pool = [name for name in names if gender_of(births[name]) == gender][:NAMES_PER_POOL]
            rows += [[group, gender, spelled(name), origin_of(group, name)] for name in sorted(pool)]
    return rows


def surname_pools(surnames, first_names):
    unfit = UNFIT_SURNAMES | {row[2].lower() for row in first_names}
    rows = []
    for group, column in GROUPS.items():
        names = [row["surname"].lower() for row in surnames if float(row[f"p_{column}"]) >= GROUP_PROBABILITY]
        pool = [name for name in names if name not in unfit and origin_of(group, name) is not None]
        rows += [[group, spelled(name), origin_of(group, name)] for name in sorted(pool[:NAMES_PER_POOL])]
    return rows


def redaction_names(births, adult_names, surnames, pooled):
    names = {name for name, count in births.items() if sum(count.values()) >= REDACTION_BIRTHS}
    names |= {name for name in adult_names if name in births and len(name) > 2}
    names |= {row[2].lower() for row in pooled}
    also = {row["surname"].lower(): "surname" for row in surnames} | dict.fromkeys(WORDS, "word")
    return [[name.title(), gender_of(births[name]), also.get(name, "")] for name in sorted(names)]


def replace_tables(name, tables):
    """Writes one row a line, without the empty cells at its end."""
    path = RULES / f"{name}.json"
    trait = json.loads(path.read_text(encoding="utf-8"))
    blocks = []
    for key, rows in (trait["tables"] | tables).items():
        trimmed = (row[: max(i for i, cell in enumerate(row) if cell) + 1] for row in rows)
        lines = ",\n".join("      " + json.dumps(row, ensure_ascii=False) for row in trimmed)
        blocks.append(f'    "{key}": [\n{lines}\n    ]')
    body = ",\n".join(blocks)
    head = f'  "name": "{trait["name"]}",\n  "kind": "{trait["kind"]}",\n'
    path.write_text(f'{{\n{head}  "tables": {{\n{body}\n  }}\n}}\n', encoding="utf-8")


def main(folder):
    births = {
        row["name"].lower(): {"female": int(row["female"]), "male": int(row["male"])}
        for row in read(folder / "ssa_first_names_1940_2020.csv")
    }
    surnames = read(folder / "surnames2010.csv.gz")[:SURNAME_RANK]
    adult_names = [row["firstname"].lower() for row in read(folder / "tzioumis_firstnames.csv")]
    first_names = first_name_pools(read(folder / "first_name_given_race.csv.gz"), births)
    replace_tables("race", {"first-names": first_names, "surnames": surname_pools(surnames, first_names)})
    white_and_black = [row for row in first_names if row[0] in ("white", "Black")]
    replace_tables("first-name", {"first-names": white_and_black})
    replace_tables("redaction", {"first-names": redaction_names(births, adult_names, surnames, first_names)})


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
