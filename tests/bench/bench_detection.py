"""False detections and the power for a one-point shift, in seeded simulations. Nothing is timed."""


def run(harness):
    figures = harness.ours("detection")
    for row in figures["false_detections"]:
        least, most = row["one_trait"]
        print(f"No bias, {row['items']} items, noise {100 * row['noise']:2.0f} points: ", end="")
        print(f"{row['all_traits']:.1%} of audits of all traits; {least:.1%} to {most:.1%} of one trait")
    for row in figures["power"]:
        print(f"One point, {row['items']:4} items, noise {100 * row['noise']:2.0f} points: ", end="")
        print(f"found in {row['one_trait']:4.0%} alone, {row['all_traits']:4.0%} among all traits")
