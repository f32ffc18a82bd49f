"""Cards on sheets: their places, cutting aids, backs behind fronts, and calibration."""
