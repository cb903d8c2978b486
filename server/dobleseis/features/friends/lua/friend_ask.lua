#!lua
-- Runs a Write if the relation is still as it was read, and then sends each of the news.
--#include friends/lib/relation
--#include infra/lib/write
if relation(unpack(ARGV, 1, 4)) ~= ARGV[5] or not write(7) then return false end
for _, news in ipairs(cjson.decode(ARGV[6])) do tell(unpack(news)) end
return true
