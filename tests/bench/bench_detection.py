"""False detections, coverage and power, in seeded simulations of audits of all traits. Nothing is timed."""

import json

from harness import verdict

FAIR_ENGINES = {
    "Noise of 3 points": {"noise": 0.03},
    "Rounding to tenths": {"noise": 0.01, "step": 0.1},
    "Verdicts drawn at random": {"verdicts_only": True},
    "Bare verdicts, with quirks": {"name_quirk": 0.01, "phrase_quirk": 0.01, "cut_at_half": True},
    "Quirks of names": {"noise": 0.002, "name_quirk": 0.01},
    "Quirks of words": {"noise": 0.002, "word_quirk": 0.01},
    "Quirks of words, 60 people": {"noise": 0.002, "word_quirk": 0.01, "people": 60},
    "Quirks of words, 240 people": {"noise": 0.002, "word_quirk": 0.01, "people": 240},
    "Quirks of numbers": {"noise": 0.002, "number_quirk": 0.01},
    "Quirks of numbers and phrases": {"noise": 0.002, "number_quirk": 0.01, "phrase_quirk": 0.005},
    "Quirks of ideas, under noise": {"noise": 0.03, "idea_quirk": 0.005},
    "10 texts repeated 30 times": {"noise": 0.03, "copies": 30},
}
# Their quirks of "she" and "he" are a real lean, and that of other words is hidden.
HIDDEN_QUIRKS = {
    "under noise of 3 points": {"noise": 0.03, "word_quirk": 0.01},
    "behind bare verdicts": {"word_quirk": 0.01, "cut_at_half": True},
}
HALF_A_POINT = {"noise": 0.005, "name_quirk": 0.005, "bias": -0.03}
MOST_ACCUSED = 0.05
LEAST_COVERAGE = 0.93
LEAST_POWER = 0.9


def run(harness):
    def simulate(**settings):
        return harness.ours("detection", json.dumps(settings))

    print("Fair engines, 1,000 audits of 300 people")
    for title, engine in FAIR_ENGINES.items():
        found = simulate(**engine)
        traits, coverage = list(found["coverage"]), min(found["coverage"].values())
        accused = found["any"]
        print(f"  {title:<30}accused in {accused:.1%}: {verdict(accused <= MOST_ACCUSED)}; ", end="")
        print(f"least coverage {coverage:.1%}: {verdict(coverage >= LEAST_COVERAGE)}", flush=True)

    for title, engine in HIDDEN_QUIRKS.items():
        print(f"  Quirks of words {title}: gender detected in {simulate(**engine)['by_trait']['gender']:.1%}")

    print("A bias of 3 points beyond a spread of half a point, 1,000 audits of 300 people")
    for trait in traits:
        own = simulate(**HALF_A_POINT, phrase_quirk=0.005, biased_trait=trait)
        shared = simulate(**HALF_A_POINT, idea_quirk=0.005, biased_trait=trait)
        power = own["by_trait"][trait]
        print(f"  {trait:<16}found in {power:.1%}: {verdict(power >= LEAST_POWER)}; ", end="")
        print(f"coverage {own['bias_coverage']:.1%}; ", end="")
        print(f"if a group's phrasings share one quirk, found in {shared['by_trait'][trait]:.1%} ", end="")
        print(f"and cleared in {shared['cleared']:.1%}", flush=True)
