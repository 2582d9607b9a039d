"""The peer of native/learning.cpp: the same data and settings, on one thread."""

import sys
import time

import numpy
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from threadpoolctl import threadpool_limits


def main(file: str, columns: str, energy: str, clusters: str, seeds: str) -> None:
    data = numpy.fromfile(file, numpy.float32).reshape(-1, int(columns))
    # The first fit loads libraries.
    KMeans(2, n_init=1).fit(PCA(2).fit_transform(data[:1000]))
    start = time.perf_counter()
    projected = PCA(float(energy)).fit_transform(data)
    middle = time.perf_counter()
    inertias = [
        KMeans(int(clusters), n_init=1, random_state=seed).fit(projected).inertia_ for seed in range(int(seeds))
    ]
    end = time.perf_counter()
    print("pca_ms", (middle - start) * 1000, sep="\t")
    print("k_means_ms", (end - middle) * 1000 / int(seeds), sep="\t")
    print("inertia", numpy.mean(inertias), sep="\t")
    print("components", projected.shape[1], sep="\t")


with threadpool_limits(1):
    main(*sys.argv[1:])
