#include "notation.hpp"

namespace sokoban {

namespace {

/// The first three teach the rules. The rest came from this plugin's own dealer, and each takes more steps
/// than the one before.
constexpr std::string_view pack = R"(
; First push
#######
#@ $ .#
#######

; Round the corner
#####
#@  #
# $ #
##  #
 # .#
 ####

; The other side
 ######
##    #
#. @$ #
##    #
 ######

; The long way
######
#   .#
# # ##
#@$ #
##  #
 ####

; A pair
######
#..  #
# #  #
#$ $@#
#   ##
#####

; Side by side
 ######
 #@   #
##$##$#
#  ## #
#  ## #
#   ..#
#######

; Elbow room
#####
#  .#
#. ##
#  ####
# $ $ #
# @   #
#######

; After you
 ######
 #    #
 # $ .#
 #  ###
## $###
#. @  #
#######

; Out and back
#######
#     #
# $   #
#### .#
  ##$ #
  # @.#
  #####

; Make way
#######
#.    #
#@$   #
# $####
#. #
####

; Three's company
  ######
  #    #
  # .$##
  #$$  #
###@   #
#. .   #
########

; Shunting
    ####
#####  #
#.## $.#
# ###  #
#  $   #
#@$   .#
########

; Parking
########
#@$.   #
#.$$   #
# # ## #
#   ## #
# ####.#
###  ###

; Bottleneck
########
#     .#
##@$.  #
 # $ ###
 #$# ###
 #.    #
 #######

; Not yet
 #######
 #  .. #
##$ ####
#  .####
#  $ $@#
#     ##
#######

; Four square
#########
# .   $ #
# $#### #
#  #### #
#   $@ .#
#   $. .#
######  #
     ####

; Roundabout
########
#   ## #
#    $@#
# $### #
# $ .  #
##.###.#
 ### ###

; Stocktaking
########
#.   $@#
# $$.# #
# # ####
#.  ###
#   # #
# $ . #
#######

; Back door
 ########
##..    #
#    $  #
#  ##+# #
# $  $$ #
#####.  #
    # # #
    #####

; Patience
########
#+$   .#
#  $ $ #
# # ## #
###  # #
  ##  .#
   #####

; Rush hour
 ######
##@   #
# $ $ #
#. ####
#$$   #
# . # #
#  .. #
#######

; Full house
#########
# .   $@#
#  #### #
# $#### #
# $ $ $.#
#   .. .#
######  #
     ####

; Night shift
########
# .  $@#
#. $####
# # ####
#  ..  #
# $ $  #
#####  #
    ####

; Closing time
####
#  #
#. #####
#$$@$  #
#  # $.#
#  # # #
# . .  #
########
)";

} // namespace

std::vector<Level> levels() {
    return read_pack(pack);
}

} // namespace sokoban
