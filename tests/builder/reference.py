"""Modified Kneser-Ney straight from its definition: slow, plain, and sharing no code."""

from collections import Counter, defaultdict


def count_ngrams(sentences, order):
    counts = Counter()
    for sentence in sentences:
        tokens = ("<s>", *sentence, "</s>")
        for end in range(2, len(tokens) + 1):
            for length in range(1, min(order, end) + 1):
                counts[tokens[end - length : end]] += 1
    return counts


class KneserNey:
    def __init__(self, sentences, order, is_kept=lambda gram, count: True):
        self.order = order
        counts = count_ngrams(sentences, order)
        self.kept = {gram for gram, count in counts.items() if is_kept(gram, count)}
        self.words = {gram[0] for gram in counts if len(gram) == 1} | {"<unk>"}
        predecessors = Counter(gram[1:] for gram in counts)
        self.followers = defaultdict(dict)
        tallies = Counter()
        for gram, count in counts.items():
            adjusted = count if len(gram) == order or gram[0] == "<s>" else predecessors[gram]
            self.followers[gram[:-1]][gram[-1]] = adjusted
            tallies[len(gram), adjusted] += 1
        self.discounts = {
            n: self._discounts(*(tallies[n, count] for count in (1, 2, 3, 4)))
            for n in range(1, order + 1)
        }

    @staticmethod
    def _discounts(n1, n2, n3, n4):
        if n1 and n2 and n3 and n4:
            y = n1 / (n1 + 2 * n2)
            found = [1 - 2 * y * n2 / n1, 2 - 3 * y * n3 / n2, 3 - 4 * y * n4 / n3]
            if min(found) > 0:
                return found
        return [0.5, 1, 1.5]

    def after(self, sentence):
        history = ("<s>", *sentence)
        probabilities = dict.fromkeys(self.words, 1 / len(self.words))
        for length in range(min(self.order - 1, len(history)) + 1):
            context = history[len(history) - length :]
            followers = self.followers[context]
            own = {
                word: (count - self.discounts[length + 1][min(count, 3) - 1])
                / sum(followers.values())
                for word, count in followers.items()
                if (*context, word) in self.kept
            }
            left = 1 - sum(own.values())
            probabilities = {word: own.get(word, 0) + left * p for word, p in probabilities.items()}
        return probabilities
