
# The party starts at the first stop, and the last is the goal. Give a stop an `about`, and it is said on arriving.
route:
