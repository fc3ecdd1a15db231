"""Save one series in each format, in the current folder, and check that `load` returns it."""

from datetime import timedelta

import edfio
import h5py
import numpy as np
import openpyxl
import pandas as pd
import polars as pl
from scipy.io import savemat, wavfile

from qdivergence import load

x = np.random.default_rng(0).uniform(-1, 1, 200).round(3)
newest_first = pd.DataFrame({"x": x}, pd.date_range("2020", periods=200, name="date"))[::-1]
packed = ["a.csv", "a.csv.gz", "a.csv.bz2", "a.csv.xz", "a.zip"]
for name in packed:
    newest_first.to_csv(name)
newest_first.to_csv("b.csv", sep=";", decimal=",", date_format="%d.%m.%y %H:%M", encoding="utf-16")
newest_first.to_parquet("a.parquet")
newest_first.to_excel("a.xlsx")
newest_first.to_feather("a.feather")
labels = {"site": ["A"] * 200, "state": pl.Series(["on"] * 200, dtype=pl.Categorical)}
pl.DataFrame(labels | {"x": x}).write_ipc("polars.feather")
newest_first.to_json("a.json", date_format="iso")
newest_first.reset_index().to_json("a.jsonl", orient="records", lines=True, date_format="iso")
pd.DataFrame(np.reshape(x, (50, 4)), range(1650, 1700), ["Q1", "Q2", "Q3", "Q4"]).to_csv("wide.csv")
newest_first.assign(y=0.5).stack().to_csv("long.csv")

book = openpyxl.Workbook()
for row in [("time", "x"), *((timedelta(hours=k), value) for k, value in enumerate(x))]:
    book.active.append(row)
book.save("durations.xlsx")

np.save("a.npy", x)
np.savez("a.npz", x=x[::-1], date=np.array(newest_first.index.astype(str), dtype=str))
savemat("a.mat", {"rec": {"x": x, "fs": 100}}, do_compression=True)
with h5py.File("hdf5.mat", "w", userblock_size=512) as file:
    file["x"] = x[:, None]
with open("hdf5.mat", "r+b") as file:
    file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")
wavfile.write("a.wav", 100, (x * 2**15).astype("i2"))
edfio.Edf([edfio.EdfSignal(x, 100, label="x")]).write("a.edf")
edfio.Bdf([edfio.BdfSignal(x, 100, label="x")]).write("a.bdf")

others = [f"a.{kind}" for kind in ("parquet", "xlsx", "npy", "npz", "mat", "wav", "edf", "bdf")]
others += ["polars.feather", "a.feather", "a.json", "a.jsonl"]
for name in [*packed, *others, "b.csv", "durations.xlsx", "hdf5.mat", "wide.csv"]:
    np.testing.assert_allclose(load(name), x, atol=1e-4, err_msg=name)
np.testing.assert_allclose(load("long.csv", column="x"), x)

years = pd.period_range("0622", periods=200, freq="Y")  # before pandas' nanoseconds begin
pd.DataFrame({"x": x}, years).to_parquet("years.parquet")
assert load("years.parquet").index[0].year == 622
print("Each format loads.")
