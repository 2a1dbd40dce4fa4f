crownhead_module(records 1048576 catalogue review)
