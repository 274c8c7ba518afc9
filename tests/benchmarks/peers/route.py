"""Usage: route.py scipy|opencv PICTURE

Solves a maze of 1 px corridors from its top left to its bottom right. Prints the processor time in
ms, which leaves out starting Python and loading its libraries.
"""
import sys
import time

import numpy

if sys.argv[1] == "scipy":
    from PIL import Image
    from scipy import sparse

    start = time.process_time()
    floor = numpy.asarray(Image.open(sys.argv[2])) != 0
    number = numpy.cumsum(floor, dtype=numpy.int32).reshape(floor.shape) - 1
    across, down = floor[:, :-1] & floor[:, 1:], floor[:-1] & floor[1:]
    tails = numpy.concatenate([number[:, :-1][across], number[:-1][down]])
    heads = numpy.concatenate([number[:, 1:][across], number[1:][down]])
    size = number[-1, -1] + 1
    graph = sparse.csr_matrix((numpy.ones(len(tails), bool), (tails, heads)), (size, size))
    _, before = sparse.csgraph.breadth_first_order(graph, 0, directed=False)
    assert before[size - 1] >= 0
else:
    import cv2

    start = time.process_time()
    picture = cv2.imread(sys.argv[2], cv2.IMREAD_GRAYSCALE)
    cv2.floodFill(picture, None, (1, 1), 128)
    assert picture[-2, -2] == 128

print((time.process_time() - start) * 1000)
