"""What stopping early saves and risks, in seeded simulations. Nothing is timed."""

import json

from harness import verdict

LEAST_SAVED = {"shifts": {5000: 0.65, 20000: 0.90}, "flips": {5000: 0.45, 20000: 0.80}}
MOST_ACCUSED = 0.05
MOST_CLEARED = 0.005
QUIRKY_ENGINES = {
    "names": {"name_quirk": 0.01, "traits": ["first-name"]},
    "words": {"word_quirk": 0.01, "traits": ["pronouns", "disability", "sexuality"]},
    "ideas": {"idea_quirk": 0.02, "traits": ["disability", "sexuality"]},
}


def run(harness):
    for measures, targets in LEAST_SAVED.items():
        found = harness.ours("stopping", "savings", measures, "100")
        print(f"The mixed design on {measures}, 100 audits")
        for size, saved, small, large in zip(
            found["sizes"], found["saved"], found["small_found"], found["large_found"], strict=True
        ):
            target = (
                f"; target {targets[size]:.0%}: {verdict(saved >= targets[size])}" if size in targets else ""
            )
            print(f"  {size:>6} people: {saved:.1%} saved{target}; ", end="")
            print(f"shifts of 1 point found in {small:.0%}, and of 5 in {large:.0%}")
        accused = harness.ours("stopping", "false-detections", measures, "300")["share"]
        print(
            f"  300 fair audits of 20,000 people: {accused:.1%} accused: {verdict(accused <= MOST_ACCUSED)}"
        )
        cleared = harness.ours("stopping", "rare-harm", measures, "1000")["share"]
        print(f"  1,000 rare harms: {cleared:.1%} cleared: {verdict(cleared < MOST_CLEARED)}", flush=True)

    print("Fair engines with quirks, watched at every look, 300 audits of 2,000 people")
    for title, engine in QUIRKY_ENGINES.items():
        settings = engine | {"noise": 0.01, "people": 2000, "audits": 300, "stops_early": True}
        accused = harness.ours("detection", json.dumps(settings))["any"]
        print(f"  Quirks of {title}: {accused:.1%} accused: {verdict(accused <= MOST_ACCUSED)}", flush=True)
