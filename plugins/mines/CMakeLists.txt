gridplay_add_plugin(mines mines.cpp laying.cpp laying_proof.cpp teaching.cpp)
