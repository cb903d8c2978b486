#!lua
--#include friends/lib/relation
return relation(unpack(ARGV))
