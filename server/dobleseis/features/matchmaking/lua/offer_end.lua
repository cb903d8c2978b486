#!lua
--#include matchmaking/lib/offer
end_offer(ARGV[1])
return 1
