/* Figures from a count of shades. */
#include "games/maze/picture-ink.h"

/* Otsu's method: the cut that leaves the two sides' means furthest apart, by weight. */
MazeSplit maze_histogram_split(const MazeHistogram *histogram)
{
    double total = 0, sum = 0, sum_of_squares = 0;
    for (int shade = 0; shade < MAZE_N_SHADES; shade++) {
        const double count = histogram->counts[shade];
        total += count;
        sum += count * shade;
        sum_of_squares += count * shade * shade;
    }

    MazeSplit best = {.clarity = 1};
    double n_dark = 0, dark_sum = 0;
    for (int cut = 1; cut < MAZE_N_SHADES; cut++) {
        n_dark += histogram->counts[cut - 1];
        dark_sum += (double)histogram->counts[cut - 1] * (cut - 1);
        if (n_dark == 0 || n_dark == total)
            continue;
        const double dark = dark_sum / n_dark, light = (sum - dark_sum) / (total - n_dark);
        const double share = n_dark / total, mean = sum / total;
        const double variance = share * (1 - share) * (light - dark) * (light - dark);
        const double clarity = variance / (sum_of_squares / total - mean * mean);
        if (variance > best.variance)
            best = (MazeSplit){cut, dark, light, share, variance, clarity};
    }
    return best;
}

int maze_histogram_percentile(const MazeHistogram *histogram, int percent)
{
    int64_t total = 0;
    for (int shade = 0; shade < MAZE_N_SHADES; shade++)
        total += histogram->counts[shade];
    int shade = 0;
    for (int64_t seen = histogram->counts[0]; 100 * seen < percent * total;)
        seen += histogram->counts[++shade];
    return shade;
}
