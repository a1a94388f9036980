//! The two ways to solve the problem.

messages! {
    methods_title() => "Two ways to roll the die", "주사위를 굴리는 두 가지 방법";
    one_roll() =>
        "In a roll, four faces go round a ring, and the two on the axle stay. Rolling east, the west face comes to the top, the top goes east, the east goes to the bottom, and the bottom goes west. A roll and its opposite cancel, and so do four rolls one way: those are two quick tests for your own code.",
        "한 번 굴리면 네 면이 고리를 따라 한 칸씩 돌고, 회전축에 있는 두 면은 그대로입니다. 동쪽으로 굴리면 서쪽면이 윗면으로, 윗면이 동쪽면으로, 동쪽면이 밑면으로, 밑면이 서쪽면으로 갑니다. 굴렸다가 반대로 굴리거나 한 방향으로 네 번 굴리면 원래대로 돌아오므로, 내 코드도 이렇게 확인해 볼 수 있습니다.";
    moving_values_heading() => "Method 1: move the values", "방법 1: 값 옮기기";
    moving_values() =>
        "Keep six values by position, and build the new six from the old six. Each entry says which face the new value comes from.",
        "여섯 값을 위치별로 저장해 두고, 굴릴 때마다 새 여섯 값을 만듭니다. 표의 각 칸은 새 값을 어느 면에서 가져오는지를 나타냅니다.";
    read_from_a_copy() =>
        "Read from a copy. To assign face by face overwrites a value before it has moved.",
        "값은 반드시 복사본에서 가져오세요. 한 면씩 바로 대입하면 아직 옮기지 않은 값을 덮어쓰게 됩니다.";
    moving_labels_heading() => "Method 2: move the labels", "방법 2: 면 번호 옮기기";
    moving_labels() =>
        "Paint the labels 1 to 6 on the faces so that opposite ones add up to 7, and store each value under its label, where it stays. The bottom's label is then always 7 less the top's.",
        "마주 보는 두 면의 합이 7이 되도록 1부터 6까지 번호를 붙이고, 값은 면 번호별로 저장합니다. 값은 옮기지 않습니다. 밑면의 번호는 언제나 7에서 윗면의 번호를 뺀 수입니다.";
    one_roll_of_labels() =>
        "Keep five labels: the top's, and for each command the one that it would bring to the top. At the start they are `[1, 4, 3, 5, 2]`. On command `c`, entry `c` becomes the top, the old bottom takes entry `c`, and the old top takes the opposite command's entry. After east they are `[4, 6, 1, 5, 2]`. The top's label alone is not enough, since the die can be turned four ways under it.",
        "번호는 다섯 개를 기억합니다. 윗면의 번호와, 명령 1~4를 실행하면 위로 올라올 면의 번호입니다. 처음에는 `[1, 4, 3, 5, 2]`입니다. 명령이 `c`이면 `c`번 자리의 번호가 윗면이 되고, `c`번 자리에는 원래 밑면의 번호가, 반대 방향 명령의 자리에는 원래 윗면의 번호가 들어갑니다. 동쪽으로 굴리면 `[4, 6, 1, 5, 2]`가 됩니다. 윗면이 같아도 놓인 방향은 네 가지이므로 윗면의 번호만 기억해서는 안 됩니다.";
    watch_the_methods() =>
        "To watch either on a case, run `dicewalk trace FILE --method values` or `--method labels`.",
        "`dicewalk trace 파일 --method values`나 `--method labels`를 실행하면 두 방법의 배열이 바뀌는 모습을 볼 수 있습니다.";
}
